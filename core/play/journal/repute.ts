/** Reputation changes out of the party's sight. The party feels it only in a town. */
import { reputationIn, reputationWith, reputeOf } from "../../society/standing.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import type { Felt } from "./state.ts";

function feel(game: Game, record: Record<string, Felt>, id: string, name: string, score: number): void {
  const [was, now] = [reputeOf(record[id]?.score ?? 0), reputeOf(score)];
  record[id] = { score, time: game.state.clock };
  if (was !== now) report(game, { type: "repute_felt", name, was, now });
}

export function feelRepute(game: Game): void {
  const { x, y } = heroOf(game).at;
  const town = game.ground.settlementAt(x, y);
  if (!town || game.state.fight) return;
  const { towns, factions } = game.state.journal;
  feel(game, towns, town.id, town.name, reputationIn(game, town.id));
  const faction = game.content.factions.get(town.faction);
  if (faction) feel(game, factions, faction.id, faction.name, reputationWith(game, faction.id));
}
