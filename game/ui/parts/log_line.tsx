import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { LogLine } from "../../../core/play/state.ts";
import { RulesText } from "./rules_text.tsx";

/** A line with dice in its detail is in the rules' terms. Any other may be a piece of the story. */
const DICE = /^\d*d\d/;

/** A line of the log and its small print, wherever they are shown. */
export function LogText({ line: { text, detail } }: { line: LogLine }): VNode {
  return useMemo(() => {
    const isProse = !DICE.test(detail);
    return (
      <>
        <RulesText isProse={isProse}>{text}</RulesText> {detail && (
          <small class={isProse ? undefined : "dice-sum"}>
            <RulesText isProse={isProse}>{detail}</RulesText>
          </small>
        )}
      </>
    );
  }, [text, detail]);
}
