import type { VNode } from "preact";

/** A live region for `announce` to speak through. */
export function Voice(): VNode {
  return <div class="voice unseen" aria-live="polite" aria-relevant="additions" />;
}
