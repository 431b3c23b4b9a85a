import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listenForLongPress } from "../../input/long_press.ts";
import { placeTip } from "./tip_place.ts";

/** Outside the bar, a description only repeats for a screen reader what is on show. */
const HINTED = ":focus:is([title], .actions [aria-description])";

const NAME = ":scope > span:not([aria-hidden], :has(> b)), :scope > span > b";

/** What hovering would tell of a button or a badge. A long press or Tab shows it, until the next touch or key. */
export function HeldTip(): VNode | null {
  const held = useSignal<{ element: Element; text: string }>();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    function show(element: Element | null): boolean {
      const text = element?.getAttribute("title") || element?.getAttribute("aria-description");
      held.value = element && text ? { element, text } : undefined;
      return held.value !== undefined;
    }
    listenForLongPress(document.body, (target) => show(target.closest("[title], [aria-description]")), signal);
    globalThis.addEventListener("keyup", ({ key }) => key === "Tab" && show(document.querySelector(HINTED)), {
      signal,
    });
    for (const type of ["pointerdown", "keydown", "focusout"]) {
      globalThis.addEventListener(type, () => show(null), { signal, capture: true });
    }
    return () => listening.abort();
  }, []);
  useLayoutEffect(() => {
    if (!box.current || !held.value) return;
    // As a popover it lies over any dialog.
    box.current.showPopover();
    const window = { width: innerWidth, height: innerHeight };
    const { width, height } = box.current.getBoundingClientRect();
    const { element } = held.value;
    const fellows = element.closest("nav, ol") ?? element;
    const { x, y } = placeTip(
      { width, height },
      element.getBoundingClientRect(),
      [fellows.getBoundingClientRect()],
      window,
    );
    box.current.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
  });
  if (!held.value) return null;
  const { element, text } = held.value;
  const name = element.ariaLabel ?? element.querySelector(NAME)?.textContent;
  return (
    <div ref={box} class="panel tooltip" role="tooltip" popover="manual">
      {name && !text.startsWith(name) && <h3>{name}</h3>}
      <p>{text}</p>
    </div>
  );
}
