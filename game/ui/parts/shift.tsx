import type { VNode } from "preact";
import type { Change } from "@theriapolis/core";

/** A figure before and after. The arrow keeps it from being read as a range. */
export function Shift({ change: { before, after, better } }: { change: Change }): VNode {
  return (
    <>
      <span class="dim">{before} →</span> <b class={better ? "good better" : "bad worse"}>{after}</b>
    </>
  );
}
