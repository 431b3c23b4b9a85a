/** The arithmetic of a roll, term by term. */
import type { Edge, TestRoll, ThrownDice } from "../../rules/d20.ts";
import type { RolledAmount } from "../../rules/events.ts";
import type { Tally } from "../../rules/tally.ts";

function terms({ terms }: Tally): string {
  return terms.map(({ label, value }) => ` ${value < 0 ? "−" : "+"} ${Math.abs(value)} ${label}`).join("");
}

function thrown({ label, sides, faces }: ThrownDice, named: boolean): string {
  return `${faces.length}d${sides}: ${faces.join(" + ")}${named ? ` ${label}` : ""}`;
}

function edgeText({ mode, edge, faces }: TestRoll): string {
  const from = (side: keyof Edge) => `${side} from ${edge[side].join(" and ")}`;
  if (mode !== "normal") return ` (${from(mode)}: ${faces.join(", ")})`;
  return edge.advantage.length > 0 ? ` (${from("advantage")} cancels ${from("disadvantage")})` : "";
}

export function testText(roll: TestRoll): string {
  const { natural, bonus, boons, total } = roll;
  const d20 = `d20: ${natural}${edgeText(roll)}`;
  const added = terms(bonus) + boons.map((boon) => ` + ${thrown(boon, true)}`).join("");
  return added ? `${d20}${added} = ${total}` : d20;
}

export function amountText({ dice, bonus }: RolledAmount): string {
  const pools = dice.filter(({ faces }) => faces.length > 0).map((pool, index) => thrown(pool, index > 0));
  return `${pools.join(" + ")}${terms(bonus)}`.replace(/^ \+ /, "");
}
