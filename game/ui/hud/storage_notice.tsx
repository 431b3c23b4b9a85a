import type { ComponentChildren, VNode } from "preact";
import { saves } from "../../saves/store.ts";

/** Up for as long as memory stands in for the browser's storage. */
export function StorageNotice({ children }: { children?: ComponentChildren }): VNode | null {
  if (!saves.trouble.value) return null;
  return (
    <p class="panel bad lasting">
      <span>
        {saves.trouble.value}
        <small>You can play, but saves last only until this page closes. Export a game to keep it.</small>
      </span>
      {children}
    </p>
  );
}
