import type { VNode } from "preact";
import { onPage } from "../../render/window_fit.ts";
import type { Cursor } from "../../session/cursor.ts";

export function CursorMark({ cursor }: { cursor: Cursor }): VNode | null {
  const at = cursor.shown.value;
  return at ? <div class="cursor" aria-hidden="true" style={{ left: onPage(at.x), top: onPage(at.y) }} /> : null;
}
