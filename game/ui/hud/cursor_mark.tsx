import type { VNode } from "preact";
import type { Cursor } from "../../session/cursor.ts";

export function CursorMark({ cursor }: { cursor: Cursor }): VNode | null {
  const at = cursor.shown.value;
  return at ? <div class="cursor" aria-hidden="true" style={{ left: `${at.x}px`, top: `${at.y}px` }} /> : null;
}
