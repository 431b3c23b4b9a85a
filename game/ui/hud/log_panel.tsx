import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Session } from "../../session/session.ts";
import { LogText } from "../parts/log_line.tsx";
import { WordsTakeTab } from "../parts/rules_text.tsx";

/** Tab stops at the rule words of only the newest lines, or it would never get by. */
const TABBED_LINES = 3;

export function LogPanel({ session }: { session: Session }): VNode {
  const { log, logged, fight } = session.view.value;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [logged, !fight]);
  // The newest line stays in view as the log folds, unfolds or is turned on its side.
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([entry]) => entry?.target.scrollTo(0, entry.target.scrollHeight));
    watcher.observe(list.current!);
    return () => watcher.disconnect();
  }, []);
  const lines = useMemo(
    () =>
      log.map((line, index) => (
        <p key={logged - log.length + index} class={line.tone}>
          <WordsTakeTab.Provider value={index >= log.length - TABBED_LINES}>
            <LogText line={line} />
          </WordsTakeTab.Provider>
        </p>
      )),
    [logged],
  );
  return (
    <section class={`panel log ${fight ? "tall" : ""}`}>
      <h2>Log</h2>
      <div ref={list} role="log" aria-live="off" aria-label="Log" tabIndex={0}>{lines}</div>
    </section>
  );
}
