import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Session } from "../../session/session.ts";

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
      log.map(({ text, detail, tone }, index) => (
        <p key={logged - log.length + index} class={tone}>
          {text} {detail && <small>{detail}</small>}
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
