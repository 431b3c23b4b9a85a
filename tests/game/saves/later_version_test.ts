/** Saves opened by a later version of the game, in which every generator and the base pack have changed. */
import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { digest } from "../../../core/math/digest.ts";
import { around, distance, type Point, type Rect, tilesOf } from "../../../core/math/grid.ts";
import type { Table } from "../../../core/math/table.ts";
import { heroOf, partyOf } from "../../../core/play/game.ts";
import { leavePile } from "../../../core/play/surroundings/piles.ts";
import { Surface } from "../../../core/world/tiles/chunk.ts";
import { nearestSettlement } from "../../../core/world/whereabouts.ts";
import { apply, type Content, type Game, generateWorld, loadGame, observe, parseSeed, saveGame } from "../../../mod.ts";
import { faultsIn } from "../../../tools/autoplay/invariants.ts";
import { autoplay } from "../../../tools/autoplay/play.ts";
import { content } from "../../support/content.ts";
import { beside, teleport, worldOf } from "../../support/games.ts";
import { present } from "../../support/present.ts";
import { secondTown, SITUATIONS } from "./situations.ts";

const COMMANDS = 30;

function each<T>(table: Table<T>, change: (def: T) => Partial<T>): Table<T> {
  return new Map([...table].map(([id, def]) => [id, { ...def, ...change(def) }]));
}

/** Tables that are coded by their order are turned round, so that no stored number can go on meaning the same by luck. */
const later: Content = {
  ...content,
  packs: content.packs.map((pack) => ({ ...pack, version: "99" })),
  biomes: each(new Map([...content.biomes].reverse()), ({ fertility }) => ({ fertility: fertility / 2 + 0.2 })),
  sites: each(content.sites, ({ weight }) => ({ weight: 1 / weight })),
  fixtures: new Map([...content.fixtures].reverse()),
  terrains: each(content.terrains, () => ({ standing: { density: 0.9, fixtures: { oak: 1 } } })),
  spawn_tables: each(content.spawn_tables, ({ zones }) => ({ zones: [zones[0]!, ...zones.slice(0, -1)] })),
  towns: each(content.towns, ({ buildings }) => ({ buildings: buildings.toReversed() })),
  town_styles: each(content.town_styles, ({ spacing }) => ({ spacing: spacing + 1 })),
  names: each(content.names, ({ given }) => ({ given: given.map((name) => `${name}kin`) })),
  people: each(content.people, ({ name }) => ({ name: `${name} the Younger` })),
  dungeons: each(content.dungeons, ({ loops }) => ({ loops: loops + 1 })),
  npc_templates: each(content.npc_templates, ({ hp }) => ({ hp: Math.ceil(hp / 2) })),
  items: new Map([...each(content.items, ({ name }) => ({ name: `Fine ${name}` }))].reverse()),
};

/** Every generator salts the seed, so another seed under the same map is another salt in each of them. */
const resalted = { ...worldOf(), seed: parseSeed("a later version") };

function reopened(game: Game, packs: Content = later): Game {
  return loadGame(saveGame({ ...game, world: resalted }), packs);
}

function tilesAt({ ground }: Game, { x, y, width, height }: Rect): string[] {
  return Array.from({ length: width * height }, (_, i) => {
    const at = [x + i % width, y + Math.floor(i / width)] as const;
    return `${ground.surfaceAt(...at)} ${ground.fixtureAt(...at)?.id}`;
  });
}

function isBlocked({ ground }: Game, { x, y }: Point): boolean {
  return ground.passageAt(x, y) === "blocked";
}

function assertPlaysOn(game: Game): void {
  assertEquals(faultsIn(game), []);
  const { summary } = autoplay(game, { commands: COMMANDS, monkey: true, retries: COMMANDS });
  assertEquals([summary.violations, summary.outcome], [[], "limit"]);
}

Deno.test("the later version makes another continent, and other chunks, towns, people and dungeons", () => {
  const [old, { seed, stageHashes }] = [SITUATIONS.town!(), worldOf()];
  assertNotEquals(generateWorld(seed, later).stageHashes, stageHashes);
  const game = reopened(old);
  const { settlements, sites } = old.world;
  const unseen = present(settlements.find(({ id }) => !old.state.discovered.includes(id)));
  const wild = around({ x: unseen.x + unseen.radius + 40, y: unseen.y }, 16);
  const makings: Record<string, (game: Game) => unknown> = {
    chunks: (game) => tilesAt(game, wild),
    towns: ({ ground }) => ground.planOf(unseen).buildings,
    people: ({ census }) => census.folkOf(secondTown(old).id).residents.map(({ name }) => name),
    dungeons: ({ ground }) => present(ground.dungeonOf(sites[0]!.id)).floors[0]!.rooms,
  };
  for (const [name, made] of Object.entries(makings)) assertNotEquals(digest(made(game)), digest(made(old)), name);
});

for (const [name, stage] of Object.entries(SITUATIONS)) {
  Deno.test(`a ${name} save keeps what the party has touched under the later version, and plays on`, () => {
    const old = stage();
    const game = reopened(old);
    const { ground: { towns, dungeons }, society: { people }, quests } = old.state;
    assert(Object.keys(towns).length === 2 && Object.keys(people).length > 1 && quests.active.length > 0);

    assertEquals(digest({ ...game.world, seed: old.world.seed }), digest(old.world));
    const built = [
      ...Object.values(towns).flatMap(({ buildings }) => buildings),
      ...Object.values(dungeons).flatMap(({ floors }) => floors),
    ];
    for (const area of built) assertEquals(tilesAt(game, area), tilesAt(old, area));
    for (const [id, person] of Object.entries(people)) assertEquals(game.census.person(id), person);
    assertEquals(game.state.quests.active, quests.active);
    const [before, after] = [observe(old), observe(game)];
    assertEquals(after.whereabouts, before.whereabouts);
    assertEquals(after.talk.conversation?.transcript, before.talk.conversation?.transcript);
    assertEquals(game.state.fight, old.state.fight);
    assertEquals(game.state.aside, undefined);
    assertPlaysOn(game);
  });
}

Deno.test("a hero, a foe and a pile move out from under the later version's trees", () => {
  const old = SITUATIONS.fight!();
  const grown = reopened(old);
  const spots = tilesOf({ ...beside(old, -6, -6), span: 13 })
    .filter((tile) => isBlocked(grown, tile) && !isBlocked(old, tile));
  const foe = present(Object.values(old.state.creatures).find(({ side }) => side === "hostile"));
  const [hero, pile] = [heroOf(old), { ...present(spots[2]), level: 0 }];
  for (const [i, self] of [hero, foe].entries()) self.at = { ...self.at, ...spots[i] };
  leavePile(old, pile, structuredClone(hero.bag));
  const game = reopened(old);
  const [heap] = game.state.piles;
  for (const [now, was] of [[heroOf(game), hero], [game.state.creatures[foe.id], foe], [heap, { at: pile }]]) {
    assertEquals([isBlocked(game, now!.at), distance(now!.at, was!.at)], [false, 1]);
  }
  assertEquals(heap!.bag, hero.bag);
  assertPlaysOn(game);
});

function assertInNearestTown(game: Game, from: Point): void {
  const town = nearestSettlement(game.world, from);
  for (const { at } of partyOf(game)) assertEquals([game.ground.settlementAt(at.x, at.y), at.level], [town, 0]);
  assertEquals(observe(game).whereabouts.name, town.name);
  assertPlaysOn(game);
}

const drowned: Content = {
  ...later,
  terrains: each(later.terrains, () => ({
    ...{ surface: Surface.DeepWater, steep: Surface.DeepWater, beach: Surface.DeepWater },
    ...{ patches: [], standing: undefined, undergrowth: undefined, waterside: undefined, fill: undefined },
  })),
};

Deno.test("a party whose ground has become a lake goes to the nearest town, even from a fight", () => {
  const [fighting, walking] = [SITUATIONS.fight!(), SITUATIONS.town!()];
  const { at } = heroOf(fighting);
  teleport(walking, at);
  for (const old of [walking, fighting]) {
    const game = reopened(old, drowned);
    assert(tilesOf({ ...beside(old, -17, -17), span: 35 }).every((tile) => isBlocked(game, tile)));
    assertEquals(game.state.fight, null);
    assertInNearestTown(game, at);
  }
});

Deno.test("a party whose dungeon is no more goes to the nearest town", () => {
  const old = SITUATIONS.dungeon!();
  const [site] = old.world.sites;
  const game = loadGame(
    saveGame({ ...old, state: { ...old.state, ground: { ...old.state.ground, dungeons: {} } } }),
    later,
  );
  assertInNearestTown(game, site!);
});

Deno.test("a party can climb out of a dungeon whose kind and site the packs no longer have", () => {
  const old = SITUATIONS.dungeon!();
  const { id, kind, mouth } = Object.values(old.state.ground.dungeons)[0]!;
  const without = <T>(table: Table<T>, id: string) => new Map([...table].filter(([key]) => key !== id));
  const sites = without(later.sites, old.world.sites[0]!.kind);
  const game = reopened(old, { ...later, sites, dungeons: without(later.dungeons, kind) });
  assertEquals(apply(game, { type: "take_stairs", at: game.ground.dungeonOf(id)!.floors[0]!.up }).ok, true);
  assert(distance(heroOf(game).at, mouth) <= 2);
  assertPlaysOn(game);
});
