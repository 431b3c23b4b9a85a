import type { VNode } from "preact";
import type { ActionName } from "../../input/actions.ts";
import { capOf } from "../../input/bindings.ts";

/** The key of an action, if it has one. It is no part of its button's name, so the button needs `aria-keyshortcuts`. */
export function KeyCap({ of }: { of: ActionName }): VNode | null {
  const cap = capOf(of);
  return cap ? <kbd aria-hidden="true">{cap}</kbd> : null;
}
