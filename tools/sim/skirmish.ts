/** A party against a band of foes, each side in two rows, with open ground between. */
import type { Seed } from "../../core/math/seed.ts";
import { entry } from "../../core/math/table.ts";
import type { RulesContent } from "../../core/rules/content.ts";
import type { Creature, Side } from "../../core/rules/creature.ts";
import { sheetOf } from "../../core/rules/sheet.ts";
import { enlist, type Entrant, playOut, stageBattle } from "./battle.ts";

/** Between the two front rows, in tiles. */
const GAP = 8;
/** Room for the widest body. */
const ROW_DEPTH = 3;

export function inRows(content: RulesContent, entrants: readonly Entrant[], side: Side): Creature[] {
  const band = entrants.map((entrant, i) => enlist(content, entrant, `${side}:${i}`, side, { x: 0, y: 0 }));
  const rows = Map.groupBy(band, ({ build }) => sheetOf(content, build).roles.includes("archer") ? 1 : 0);
  for (const [row, members] of rows) {
    let y = -Math.floor(members.reduce((width, { at }) => width + at.span + 1, -1) / 2);
    for (const member of members) {
      const { span } = member.at;
      member.at = { ...member.at, x: side === "party" ? 1 - span - row * ROW_DEPTH : GAP + row * ROW_DEPTH, y };
      y += span + 1;
    }
  }
  return band;
}

export function deploy(content: RulesContent, party: readonly Entrant[], foes: readonly Entrant[]): Creature[] {
  return [...inRows(content, party, "party"), ...inRows(content, foes, "hostile")];
}

/** The same creatures, with every member of the party on one preset. */
export function following(content: RulesContent, cast: readonly Creature[], preset: string): Creature[] {
  const { gambits } = entry(content.gambit_sets, preset);
  return cast.map((one) =>
    one.side === "party" && one.tactics ? { ...one, tactics: { ...one.tactics, gambits } } : one
  );
}

/** The share of some fights that the party wins. */
export function winRate(content: RulesContent, cast: readonly Creature[], seed: Seed, trials: number): number {
  let wins = 0;
  for (let trial = 1; trial <= trials; trial++) {
    if (playOut(stageBattle(content, cast, { seed, trial })) === "victory") wins++;
  }
  return wins / trials;
}
