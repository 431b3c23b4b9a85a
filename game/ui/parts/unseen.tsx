import type { ComponentChildren, VNode } from "preact";

/** Words for a screen reader, where the eye has a picture or a position to go by. */
export function Unseen({ children }: { children: ComponentChildren }): VNode {
  return <span class="unseen">{children}</span>;
}

/** A live region for `announce` to speak through. */
export function Voice(): VNode {
  return <div class="voice unseen" aria-live="polite" aria-relevant="additions" />;
}
