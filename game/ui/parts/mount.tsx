import type { VNode } from "preact";

/** Shows an element that something other than Preact owns. */
export function Mount({ element }: { element: HTMLElement }): VNode {
  return (
    <span
      class="mount"
      ref={(holder) => void (holder && element.parentNode !== holder && holder.replaceChildren(element))}
    />
  );
}
