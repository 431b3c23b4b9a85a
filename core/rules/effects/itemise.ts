/** The arithmetic of a roll, in words. */
import { formatDice, signed } from "../../math/dice.ts";
import type { LabelledDice, Test } from "../d20.ts";
import type { Tally } from "../tally.ts";

export function itemise({ terms }: Tally): string {
  return terms.map(({ label, value }) => `${signed(value)} ${label}`).join(", ");
}

function itemiseDice({ label, count, sides }: LabelledDice): string {
  return `${formatDice({ count, sides, bonus: 0 })} ${label}`;
}

/** The dice and flat terms of damage or healing. Those that are `own` to the weapon or power go without its name. */
export function itemiseAmount(dice: readonly LabelledDice[], { terms }: Tally, own: string): string {
  const named = (amount: string, label: string) => label === own ? amount : `${amount} ${label}`;
  return [
    ...dice.filter(({ count }) => count > 0).map(({ count, sides, label }) =>
      named(formatDice({ count, sides, bonus: 0 }), label)
    ),
    ...terms.map(({ label, value }) => named(signed(value), label)),
  ].join(", ") || "0";
}

/** Names every term of a d20 roll, and every reason for advantage or disadvantage. */
export function explainTest({ bonus, boons, edge }: Test, against: string): string[] {
  const terms = [itemise(bonus), ...boons.map((boon) => `+${itemiseDice(boon)}`)].filter(Boolean).join(", ");
  return [
    `${signed(bonus.total)} against ${against}${terms && `: ${terms}`}`,
    ...edge.advantage.length > 0 ? [`Advantage: ${edge.advantage.join(", ")}`] : [],
    ...edge.disadvantage.length > 0 ? [`Disadvantage: ${edge.disadvantage.join(", ")}`] : [],
  ];
}
