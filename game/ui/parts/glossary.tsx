import type { VNode } from "preact";
import { RulesText } from "./rules_text.tsx";

/** What the names in some rules text stand for. */
export function Glossary({ glosses, class: kind }: { glosses: readonly string[]; class?: string }): VNode {
  return (
    <>
      {glosses.map((gloss) => (
        <small key={gloss} class={kind}>
          <RulesText about={gloss.split(":")[0]}>{gloss}</RulesText>
        </small>
      ))}
    </>
  );
}
