/** The journal's page on the party itself. */
import { compareIds } from "../../math/scalar.ts";
import type { Table } from "../../math/table.ts";
import { alignmentName, type Repute, reputeOf } from "../../society/standing.ts";
import type { Game } from "../game.ts";
import { reputationPercent } from "../townsfolk/shops.ts";
import type { Felt } from "./state.ts";

export interface ReputeEntry extends Felt {
  readonly id: string;
  readonly name: string;
  readonly repute: Repute;
  /** For a town: the per cent that it adds to prices. */
  readonly prices?: number;
}

export interface StandingEntry {
  readonly law: number;
  readonly good: number;
  /** Of the alignment. */
  readonly name: string;
  /** The latest felt first. */
  readonly towns: readonly ReputeEntry[];
  readonly factions: readonly ReputeEntry[];
}

function entriesOf(felt: Readonly<Record<string, Felt>>, names: Table<{ readonly name: string }>): ReputeEntry[] {
  return Object.entries(felt).flatMap(([id, { score, time }]) => {
    const name = names.get(id)?.name;
    return name === undefined ? [] : { id, name, score, time, repute: reputeOf(score) };
  }).sort((a, b) => b.time - a.time || compareIds(a.id, b.id));
}

export function standingEntry(game: Game): StandingEntry {
  const { journal, society: { standing: { law, good } } } = game.state;
  return {
    law,
    good,
    name: alignmentName({ law, good }),
    towns: entriesOf(journal.towns, game.census.towns).map((town) => ({
      ...town,
      prices: reputationPercent(town.score),
    })),
    factions: entriesOf(journal.factions, game.content.factions),
  };
}
