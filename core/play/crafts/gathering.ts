/** Working a node. */
import { countedRoller } from "../../math/dice.ts";
import { around, type Point, samePoint } from "../../math/grid.ts";
import type { Creature } from "../../rules/creature.ts";
import type { Stack } from "../../rules/items/bag.ts";
import { whyCannotLift } from "../../rules/items/load.ts";
import { type Checked, isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { spoken } from "../../rules/words.ts";
import { DAY, formatDuration, MINUTE } from "../../world/clock.ts";
import { receive } from "../commands/belongings.ts";
import { toil } from "../delve/toil.ts";
import { foesInSight } from "../fights/encounter.ts";
import { type Game, hasTool } from "../game.ts";
import { report } from "../report.ts";
import { goodsOf } from "../surroundings/piles.ts";
import { isTileAtHand, OUT_OF_REACH } from "../surroundings/touch.ts";
import type { Amounts } from "./content.ts";
import { dealPattern, gradeOf, isPlayedOut, type Pattern, scoreOf, thresholdsOf } from "./games/pattern.ts";
import { type GatheringNode, lastGathered, nodesIn, secondsToRegrow } from "./nodes.ts";
import { MOST_SPENT } from "./state.ts";

export function stacksIn(amounts: Amounts): Stack[] {
  return Object.entries(amounts).map(([item, count]) => ({ item, count }));
}

/** Why the party cannot settle to a job that takes time. */
export function whyNoLeisure(game: Game): Refusal | undefined {
  if (game.state.law.arrest) return refuse("The watch is waiting for your answer.");
  return foesInSight(game).length > 0 ? refuse("Not with foes in sight.") : undefined;
}

/** The node on a tile, if the party could gather from it now. */
export function workableNode(game: Game, at: Point): GatheringNode | Refusal {
  if (!isTileAtHand(game, at)) return OUT_OF_REACH;
  const [node] = nodesIn(game, around(at, 0));
  if (!node) return refuse("There is nothing to gather there.");
  const [{ tool }, wait] = [node.def, secondsToRegrow(game, at)];
  if (wait > 0) return refuse(`It is spent. Come back in ${formatDuration(wait)}.`);
  if (tool && !hasTool(game, tool)) return refuse(`You need a ${spoken(tool)}.`);
  return whyNoLeisure(game) ?? node;
}

/** Only gathering changes it: not walking away, waiting or reloading. */
export function patternAt(game: Game, { at, def }: GatheringNode): Pattern {
  const key = `${at.x},${at.y} ${lastGathered(game, at)?.until ?? 0}`;
  return dealPattern(def.game, countedRoller(game.world.seed, "gathering", key, { rolls: 0 }));
}

export function checkGather(game: Game, member: Creature, tile: Point, moves: readonly number[]): Checked {
  const node = workableNode(game, tile);
  if (isRefusal(node)) return node;
  const { at, def } = node;
  const pattern = patternAt(game, node);
  if (!isPlayedOut(pattern, moves)) return refuse("Those moves do not play the pattern to its end.");
  const grade = gradeOf(thresholdsOf(pattern), scoreOf(pattern, moves));
  const haul = stacksIn(def.yields[grade - 1] ?? {});
  return whyCannotLift(game.content, member, haul) ?? (() =>
    toil(game, def.minutes * MINUTE, () => {
      const { state } = game;
      const others = state.crafts.spent.filter((spent) => !samePoint(spent, at));
      const until = state.clock + def.regrow_days * DAY;
      state.crafts.spent = [...others, { ...at, until }].slice(-MOST_SPENT);
      for (const stack of haul) receive(game, member, stack);
      const goods = goodsOf(game, haul);
      report(game, { type: "gathered", who: member.id, node: def.id, name: def.name, game: def.game, grade, goods });
    }));
}
