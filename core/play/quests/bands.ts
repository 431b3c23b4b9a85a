/** Putting a story's own foes into the world. */
import type { Point } from "../../math/grid.ts";
import type { Binding } from "../../society/roles.ts";
import type { Dungeon } from "../../world/dungeon/dungeon.ts";
import { keepersId } from "../../world/dungeon/plan_floor.ts";
import { withinSteps } from "../footways.ts";
import type { Game } from "../game.ts";
import { hatch, placeNear, sceneOf } from "../surroundings.ts";
import type { BandRole } from "./content.ts";
import { defOf, type Quest } from "./state.ts";
import { worded } from "./words.ts";

/** How far from its post one of a band may have to stand. */
const SPREAD_TILES = 8;

/** The quest whose own role it is, and not one that shares it. */
export function ownerOf(game: Game, id: string): { readonly quest: Quest; readonly band: BandRole } | undefined {
  const { active, ended } = game.state.quests;
  for (const quest of [...active, ...ended]) {
    for (const [name, band] of Object.entries(defOf(game, quest).roles)) {
      if (band.is === "band" && quest.roles[name]?.id === id) return { quest, band };
    }
  }
  return undefined;
}

/** Sends away a dungeon's last guards, and returns where they stood, or if there are none, where its prize is. */
function relieveKeepers({ state }: Game, { id, floors, prize }: Dungeon): Point {
  const { spawns, caches, up } = floors.at(-1)!;
  const isFighting = (id: string) => state.fight?.order.some((combatant) => combatant.id === id);
  const keepers = spawns.filter((spawn) =>
    spawn.group === keepersId(id) && !state.gone.includes(spawn.id) && !isFighting(spawn.id)
  );
  for (const keeper of keepers) {
    delete state.creatures[keeper.id];
    state.gone.push(keeper.id);
  }
  return keepers[0] ?? caches.find((cache) => cache.id === prize) ?? up;
}

/** A band is posted once. One of it for whom there is no room counts as beaten, so that no quest waits on them. */
export function postBand(game: Game, { id: group, at, members = [] }: Binding): void {
  const { ground, state: { quests, gone } } = game;
  const owner = ownerOf(game, group);
  if (!owner || !at || Object.hasOwn(quests.bands, group)) return;
  const { quest, band: { foes, leader, banner, in: lair } } = owner;
  const dungeon = lair === undefined ? undefined : ground.dungeonOf(quest.roles[lair]!.id);
  // Only a frozen dungeon has tiles to stand on.
  if (dungeon) ground.freezeDungeon(dungeon.id);
  const { x, y } = dungeon ? relieveKeepers(game, dungeon) : at;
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

export function isHeldByBand({ state }: Game, id: string): boolean {
  return Object.values(state.quests.bands)
    .some(({ dungeon, members }) => dungeon === id && members.some((member) => !state.gone.includes(member)));
}

/** What is shown as the leader of a band enters a fight. Nothing, for anyone who is not in the present one. */
export function observeBanner({ state }: Game, id: string): string | undefined {
  if (!state.fight?.order.some((combatant) => combatant.id === id)) return undefined;
  return Object.values(state.quests.bands).find(({ members }) => members[0] === id)?.banner;
}
