/** What the parts of a well-shaped save must agree on. Only what no game can come to is refused here. */
import { contains, type Rect } from "../../core/math/grid.ts";
import type { GameState } from "../../core/play/state.ts";
import type { World } from "../../core/world/continent/world.ts";
import { CHUNK_SIZE } from "../../core/world/scale.ts";
import { floorCorner } from "../../core/world/underground.ts";
import { SaveError } from "./header.ts";

function* townsNamed({ society, law, quests, talk }: GameState): Generator<string> {
  for (const person of Object.values(society.people)) {
    yield person.town;
    for (const { town } of person.routine) yield town;
  }
  for (const { beliefs, towns } of Object.values(society.news)) {
    for (const { town } of Object.values(beliefs)) yield town;
    yield* Object.keys(towns);
  }
  const held = [
    ...law.warrants,
    ...[law.arrest ?? [], law.warning ?? []].flat(),
    ...[...quests.active, ...quests.outdated, ...quests.ended, ...Object.values(quests.owed)],
    ...Object.values(quests.postings).flatMap(({ offers }) => offers),
    ...Object.values(talk.traced).flat(),
  ];
  for (const { town } of held) yield town;
  yield* Object.keys(quests.postings);
}

function isInside(inner: Rect, outer: Rect): boolean {
  return contains(outer, inner.x, inner.y) && contains(outer, inner.x + inner.width - 1, inner.y + inner.height - 1);
}

function townsLieRight(world: World, { ground }: GameState): boolean {
  return world.settlements.every((town) => {
    const plan = ground.towns[town.id];
    return !plan || contains(plan, town.x, town.y) && plan.buildings.every((one) => isInside(one, plan));
  });
}

function dungeonsLieRight(world: World, { ground }: GameState): boolean {
  const places = new Set([...world.sites, ...world.settlements].map(({ id }) => id));
  return Object.entries(ground.dungeons).every(([key, { id, floors }]) =>
    key === id && places.has(id) && floors.every((floor, i) => {
      const lot = { ...floorCorner(world, id, i + 1), width: CHUNK_SIZE, height: CHUNK_SIZE };
      const spots = [floor.up, floor.down ?? floor.up, ...floor.spawns, ...floor.beats.flatMap(({ tiles }) => tiles)];
      return floor.level === i + 1 && isInside(floor, lot) && spots.every(({ x, y }) => contains(floor, x, y));
    })
  );
}

function areFiledRight<T>(record: Readonly<Record<string, T>>, idOf: (one: T) => string): boolean {
  return Object.entries(record).every(([key, one]) => key === idOf(one));
}

function areDistinct(ids: readonly string[]): boolean {
  return new Set(ids).size === ids.length;
}

function partyIsSound({ party, creatures }: GameState): boolean {
  return areDistinct(party) && creatures[party[0]!]!.build.kind === "character" &&
    party.every((id) => creatures[id]!.side === "party");
}

function fightIsSound({ fight, party }: GameState): boolean {
  const ids = fight?.order.map(({ id }) => id);
  return !ids || areDistinct(ids) && ids.includes(party[0]!);
}

/** Each rule, by what is said when it is broken. */
const RULES: Readonly<Record<string, (state: GameState, world: World) => boolean>> = {
  "something is filed under another's id": ({ creatures, society }) =>
    areFiledRight(creatures, ({ id }) => id) && areFiledRight(society.people, ({ id }) => id) &&
    areFiledRight(society.news, ({ fact }) => fact.id),
  "its party is not one that a hero could lead": partyIsSound,
  "its fight lacks the hero, or has someone twice": fightIsSound,
  "its map has two places with one id": (_, { settlements, sites }) =>
    areDistinct([...settlements, ...sites].map(({ id }) => id)),
  "it names a town that is not on its map"(state, { settlements }): boolean {
    const towns = new Set(settlements.map(({ id }) => id));
    return townsNamed(state).every((town) => towns.has(town));
  },
  "the plan of a town is not where the town is": (state, world) => townsLieRight(world, state),
  "a dungeon is not where it should be": (state, world) => dungeonsLieRight(world, state),
};

export function checkReferences(state: GameState, world: World): void {
  for (const [fault, holds] of Object.entries(RULES)) {
    if (!holds(state, world)) throw new SaveError(`This save is damaged: ${fault}.`);
  }
}
