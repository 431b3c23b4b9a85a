/** A number that shows its sum when it is pointed at, focused or tapped. */
import { signal, useComputed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { formatDice, signed } from "../../../core/math/dice.ts";
import { clamp } from "../../../core/math/scalar.ts";
import type { Edge, LabelledDice } from "../../../core/rules/d20.ts";
import type { Term } from "../../../core/rules/tally.ts";

export interface Sum {
  readonly title: string;
  /** As it is written, such as "+5" or "6 tiles". */
  readonly total: string;
  readonly terms: readonly Term[];
  readonly dice?: readonly LabelledDice[];
  readonly edge?: Edge;
  readonly note?: string;
}

/** The id of the one sum on show. */
const shown = signal<string>();

/** In CSS pixels, from its number and from the window's edge. */
const GAP = 6;

/** Under its number, or over it where there is no room. */
function hang(popover: HTMLElement): void {
  const { left, right, top, bottom } = popover.parentElement!.getBoundingClientRect();
  const { width, height } = popover.getBoundingClientRect();
  const x = clamp((left + right - width) / 2, GAP, innerWidth - width - GAP);
  const y = bottom + height + 2 * GAP <= innerHeight ? bottom + GAP : Math.max(GAP, top - height - GAP);
  popover.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}

function Working({ id, sum: { title, total, terms, dice = [], edge, note } }: { id: string; sum: Sum }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const popover = box.current!;
    const place = () => hang(popover);
    popover.togglePopover(true);
    place();
    document.addEventListener("scroll", place, { capture: true });
    return () => document.removeEventListener("scroll", place, { capture: true });
  });
  const isBase = (index: number) => index === 0 && dice.length === 0 && /^\d/.test(total);
  const rows = [
    ...dice.map(({ label, ...die }) => [label, formatDice({ ...die, bonus: 0 })]),
    ...terms.map(({ label, value }, index) => [label, isBase(index) ? String(value) : signed(value)]),
  ];
  return (
    <div ref={box} id={id} popover="manual" class="panel working" role="tooltip">
      <h3>{title}</h3>
      <dl>
        {[...rows.length > 0 ? rows : [["No modifiers", ""]], ["Total", total]].map(([label, value], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {!!edge?.advantage.length && <p class="good">Advantage: {edge.advantage.join(", ")}</p>}
      {!!edge?.disadvantage.length && <p class="bad">Disadvantage: {edge.disadvantage.join(", ")}</p>}
      {note && <p class="dim">{note}</p>}
    </div>
  );
}

interface Props {
  sum: Sum;
  /** Its accessible name. Left out, the sum's title and total. */
  label?: string;
  class?: string;
  children: ComponentChildren;
}

export function Explained({ sum, label, class: kind = "", children }: Props): VNode {
  const id = useId();
  const isShown = useComputed(() => shown.value === id).value;
  const show = () => void (shown.value = id);
  const hide = () => void (shown.peek() === id && (shown.value = undefined));
  useLayoutEffect(() => hide, []);
  return (
    <div
      class={`explained ${kind}`}
      role="button"
      tabIndex={0}
      aria-label={label ?? `${sum.title} ${sum.total}`}
      aria-describedby={isShown ? id : undefined}
      onPointerEnter={({ pointerType }) => pointerType === "touch" || show()}
      onPointerLeave={({ pointerType }) => pointerType === "touch" || hide()}
      onClick={show}
      onFocus={show}
      onBlur={hide}
    >
      {children}
      {isShown && <Working id={id} sum={sum} />}
    </div>
  );
}
