/** A number that shows its sum when it is pointed at, focused or tapped. */
import type { ComponentChildren, VNode } from "preact";
import { formatDice, signed } from "../../../core/math/dice.ts";
import type { Edge, LabelledDice } from "../../../core/rules/d20.ts";
import type { Term } from "../../../core/rules/tally.ts";
import { Popover, usePopover } from "./popover.tsx";

export interface Sum {
  readonly title: string;
  /** As it is written, such as "+5" or "6 tiles". */
  readonly total: string;
  readonly terms: readonly Term[];
  readonly dice?: readonly LabelledDice[];
  readonly edge?: Edge;
  readonly note?: string;
}

function Working({ sum: { title, total, terms, dice = [], edge, note } }: { sum: Sum }): VNode {
  const isBase = (index: number) => index === 0 && dice.length === 0 && /^\d/.test(total);
  const rows = [
    ...dice.map(({ label, ...die }) => [label, formatDice({ ...die, bonus: 0 })]),
    ...terms.map(({ label, value }, index) => [label, isBase(index) ? String(value) : signed(value)]),
  ];
  return (
    <>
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
      {note?.split("\n").map((paragraph) => <p key={paragraph} class="dim">{paragraph}</p>)}
    </>
  );
}

interface Props {
  sum: Sum;
  /** For a screen reader: whatever its words leave to a mark or to their place. */
  about?: string;
  class?: string;
  children: ComponentChildren;
}

export function Explained({ sum, about, class: kind = "", children }: Props): VNode {
  // The sum is inside the button, and so is read out with its name.
  const { "aria-describedby": id, ...hook } = usePopover();
  return (
    <div
      class={`explained ${kind}`}
      role="button"
      tabIndex={0}
      aria-description={about}
      {...hook}
    >
      {children}
      {id && (
        <Popover id={id}>
          <Working sum={sum} />
        </Popover>
      )}
    </div>
  );
}
