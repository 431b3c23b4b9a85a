/** Putting a story's own foes into the world. */
import { around, type Point } from "../../math/grid.ts";
import type { Binding } from "../../society/roles.ts";
import type { Dungeon } from "../../world/dungeon/dungeon.ts";
import { keepersId } from "../../world/dungeon/plan_floor.ts";
import type { Spawn } from "../../world/tiles/chunk.ts";
import { guardsId } from "../../world/ground/passes/spawns.ts";
import type { Game } from "../game.ts";
import { hatch } from "../surroundings/creatures.ts";
import { withinSteps } from "../surroundings/footways.ts";
import { placeNear } from "../surroundings/placing.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { GUARD_TILES } from "./casting/places.ts";
import { ownerOf } from "./holders.ts";
import { worded } from "./words.ts";

/** How far from its post one of a band may have to stand. */
const SPREAD_TILES = 8;

/** The groups that still hold a dungeon, from the top down. Any that is in a fight is left out. */
function garrisonOf({ ground, state: { gone, fight } }: Game, { id, mouth, floors }: Dungeon): Map<string, Spawn[]> {
  const above = ground.spawnsIn(around(mouth, GUARD_TILES)).filter(({ group }) => group === guardsId(id));
  const left = [...above, ...floors.flatMap(({ spawns }) => spawns)]
    .filter(({ id }) => !gone.includes(id) && !fight?.order.some((combatant) => combatant.id === id));
  return Map.groupBy(left, ({ group }) => group);
}

/** Those that it keeps are evenly spaced. */
function surplusOf<T>(all: readonly T[], most: number): T[] {
  const kept = Array.from({ length: most }, (_, nth) => Math.floor((nth + 0.5) * all.length / most));
  return all.filter((_, index) => !kept.includes(index));
}

/** Sends away the last guards, and all but so many other groups. Returns where the last stood, or else the prize. */
function makeWay(game: Game, dungeon: Dungeon, guards: number | undefined): Point {
  const { creatures, gone } = game.state;
  const garrison = garrisonOf(game, dungeon);
  const keepers = garrison.get(keepersId(dungeon.id)) ?? [];
  const others = [...garrison.values()].filter((group) => group !== keepers);
  for (const { id } of [keepers, ...surplusOf(others, guards ?? others.length)].flat()) {
    delete creatures[id];
    gone.push(id);
  }
  const { caches, up } = dungeon.floors.at(-1)!;
  return keepers[0] ?? caches.find(({ id }) => id === dungeon.prize) ?? up;
}

/** A band is posted once. One of it for whom there is no room counts as beaten, so that no quest waits on them. */
export function postBand(game: Game, { id: group, at, members = [] }: Binding): void {
  const { ground, state: { quests, gone } } = game;
  const owner = ownerOf(game, group);
  if (!owner || !at || Object.hasOwn(quests.bands, group)) return;
  const { quest, band: { foes, leader, banner, guards, in: lair } } = owner;
  const dungeon = lair === undefined ? undefined : ground.dungeonOf(quest.roles[lair]!.id);
  // Only a frozen dungeon has tiles to stand on.
  if (dungeon) ground.freezeDungeon(dungeon.id);
  const { x, y } = dungeon ? makeWay(game, dungeon, guards) : at;
  const scene = sceneOf(game, [{ x, y }]);
  const isNear = withinSteps(ground, { x, y }, SPREAD_TILES);
  members.forEach((id, index) => {
    const template = foes[index];
    const foe = template && { ...hatch(game, { id, template, group, x, y }), side: "hostile" as const };
    if (foe && placeNear(scene, foe, { x, y }, SPREAD_TILES, isNear)) scene.admit(foe);
    else gone.push(id);
  });
  quests.bands[group] = {
    members,
    ...dungeon && { dungeon: dungeon.id },
    ...leader && { leader: worded(quest, leader) },
    ...banner && { banner: worded(quest, banner) },
  };
  nameLeaders(game);
}

/** The end of a fight gives every foe the name of its kind again. */
export function nameLeaders({ state }: Game): void {
  for (const { members: [first = ""], leader } of Object.values(state.quests.bands)) {
    const creature = state.creatures[first];
    if (creature && leader) creature.name = leader;
  }
}

/** What is shown as the leader of a band enters a fight. Nothing, for anyone who is not in the present one. */
export function observeBanner({ state }: Game, id: string): string | undefined {
  if (!state.fight?.order.some((combatant) => combatant.id === id)) return undefined;
  return Object.values(state.quests.bands).find(({ members }) => members[0] === id)?.banner;
}
