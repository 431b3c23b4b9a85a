/** The fight that an alarm brings. */
import { countedRoller, type Roller } from "../../math/dice.ts";
import { around, type Point } from "../../math/grid.ts";
import { explore } from "../../math/path.ts";
import type { Difficulty } from "../../rules/challenge.ts";
import { combatantOf } from "../../rules/combat/fight.ts";
import type { NpcTemplate } from "../../rules/content.ts";
import type { Creature } from "../../rules/creature.ts";
import { terrainFor } from "../../rules/footing.ts";
import type { Floor } from "../../world/dungeon/dungeon.ts";
import { fillRanks, musterWarband, type Ranks } from "../fights/ambush.ts";
import { budgetFor } from "../fights/difficulty.ts";
import { startFight } from "../fights/encounter.ts";
import { type Game, heroOf } from "../game.ts";
import { hatch } from "../surroundings/creatures.ts";
import { partySees } from "../surroundings/perception.ts";
import { placeNear } from "../surroundings/placing.ts";
import { sceneOf } from "../surroundings/scene.ts";
import type { Trap } from "./trap.ts";

/** In tiles of walking from the hero: where they would stand, and the furthest that they may. */
const ARRIVAL = { best: 5, most: 12 };

function rankAndFile({ content }: Game, floors: readonly Floor[]): NpcTemplate[] {
  const ids = new Set(floors.flatMap(({ spawns }) => spawns.map(({ template }) => template)));
  return [...ids].flatMap((id) => content.npc_templates.get(id) ?? [])
    .filter(({ boss, allegiance }) => !boss && allegiance === "hostile");
}

/** More of the floor's own foes, or else of the dungeon's, or else a band from the land above. */
function summoned(game: Game, { dungeon, floor }: Trap, budget: number, roll: Roller): Ranks | undefined {
  const { content, ground } = game;
  const own = [[floor], dungeon.floors].map((floors) => rankAndFile(game, floors)).find(({ length }) => length > 0);
  if (!own) return musterWarband(content, ground.biomeAt(dungeon.mouth.x, dungeon.mouth.y).id, budget, roll)?.ranks;
  const band = { id: dungeon.id, name: dungeon.name, biomes: [], front: own.map(({ id }) => id), back: [] };
  return fillRanks(content, band, Math.max(budget, Math.min(...own.map(({ xp_award }) => xp_award))), roll);
}

/** Tiles that can be walked to from the hero's, best first: in sight, and a few steps off. */
function arrivals(game: Game): Point[] {
  const hero = heroOf(game);
  const scene = { content: game.content, board: game.ground, creatures: [] };
  const { tiles, costTo } = explore(terrainFor(scene, hero, around(hero.at, ARRIVAL.most)), hero.at, ARRIVAL.most);
  return tiles().map((tile) => ({
    tile,
    fault: Math.abs(costTo(tile) - ARRIVAL.best) + (partySees(game, tile) ? 0 : ARRIVAL.best - 1.5),
  })).sort((a, b) => a.fault - b.fault).map(({ tile }) => tile);
}

export function raiseAlarm(game: Game, trap: Trap, difficulty: Difficulty): void {
  const group = `${trap.id}:alarm`;
  const roll = countedRoller(game.world.seed, "traps", group, { rolls: 0 });
  const budget = budgetFor(difficulty, trap.dungeon.suitedLevel, game.state.party.length, roll);
  const { front = [], back = [] } = summoned(game, trap, budget, roll) ?? {};
  const [scene, tiles] = [sceneOf(game), arrivals(game)];
  const foes: Creature[] = [];
  for (const { id: template } of [...front, ...back]) {
    const foe = hatch(game, { id: `${group}:${foes.length}`, template, group, ...trap.at });
    foe.side = "hostile";
    if (!tiles.some((tile) => placeNear(scene, foe, tile, 0))) continue;
    scene.admit(foe);
    foes.push(foe);
  }
  if (foes.length === 0) return;
  startFight(game, foes, {});
  // Those who come from round a corner know where the noise was.
  for (const foe of foes) combatantOf(game.state.fight!, foe)!.lastSeen ??= trap.at;
}
