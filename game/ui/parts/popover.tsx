/** A small panel that hangs from a word or a number while that is pointed at, focused or tapped. One shows at a time. */
import { signal, useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../../../core/math/scalar.ts";

/** The id of the one on show. */
const shown = signal<string>();

/** In CSS pixels, from what it hangs on and from the window's edge. */
const GAP = 6;

/** Under its parent, or over it where there is no room. */
function hang(popover: HTMLElement): void {
  const { left, right, top, bottom } = popover.parentElement!.getBoundingClientRect();
  const { width, height } = popover.getBoundingClientRect();
  const x = clamp((left + right - width) / 2, GAP, innerWidth - width - GAP);
  const y = bottom + height + 2 * GAP <= innerHeight ? bottom + GAP : Math.max(GAP, top - height - GAP);
  popover.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}

export function Popover({ id, children }: { id: string; children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popover = box.current!;
    const place = () => hang(popover);
    popover.togglePopover(true);
    place();
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    document.addEventListener("scroll", place, options);
    // Over the map a tap gives no focus, so there may be none to lose.
    document.addEventListener("pointerdown", (event) => {
      if (!event.composedPath().includes(popover.parentElement!)) shown.value = undefined;
    }, options);
    return () => listening.abort();
  });
  return <div ref={box} id={id} popover="manual" class="panel working" role="tooltip">{children}</div>;
}

interface Hook {
  readonly "data-popover": string;
  /** The id to give the popover, while it is to be shown. */
  readonly "aria-describedby": string | undefined;
  readonly onPointerEnter: (event: PointerEvent) => void;
  readonly onPointerLeave: (event: PointerEvent) => void;
  readonly onClick: () => void;
  readonly onFocus: () => void;
  readonly onBlur: () => void;
}

/** The attributes of the element that a popover hangs from. */
export function usePopover(): Hook {
  const id = useId();
  const isShown = useComputed(() => shown.value === id).value;
  const show = () => void (shown.value = id);
  const hide = () => void (shown.peek() === id && (shown.value = undefined));
  useLayoutEffect(() => hide, []);
  return {
    "data-popover": id,
    "aria-describedby": isShown ? id : undefined,
    onPointerEnter: ({ pointerType }) => pointerType === "touch" || show(),
    onPointerLeave: ({ pointerType }) => pointerType === "touch" || hide(),
    onClick: show,
    onFocus: show,
    onBlur: hide,
  };
}

function showWhatIsUnder({ clientX, clientY }: MouseEvent): void {
  shown.value = document.elementsFromPoint(clientX, clientY)
    .map((element) => element.getAttribute("data-popover")).find(Boolean) ?? undefined;
}

/** The attributes of a clear control that covers a card, so that the popovers under it can still be asked for. */
export const SEE_THROUGH = {
  onPointerMove: showWhatIsUnder,
  onClick: showWhatIsUnder,
  onPointerLeave: ({ pointerType }: PointerEvent): void => void (pointerType === "touch" || (shown.value = undefined)),
} as const;
