import { assert, assertEquals } from "@std/assert";
import { tilesOf } from "../../../core/math/grid.ts";
import { apply, type Command, type Game, observe, stateHash } from "../../../core/mod.ts";
import { heroOf, partyOf } from "../../../core/play/game.ts";
import { DEATH_MODES } from "../../../core/play/state.ts";
import { sceneOf } from "../../../core/play/surroundings/scene.ts";
import { placeNear } from "../../../core/play/surroundings/placing.ts";
import { createHero } from "../../../core/rules/character/creation.ts";
import { addTo } from "../../../core/rules/items/bag.ts";
import { loadGame } from "../../../game/mod.ts";
import { encodeSave, packWorld } from "../../../game/saves/encode.ts";
import { snapshotOf } from "../../../game/saves/snapshot.ts";
import { faultsIn } from "../../../tools/autoplay/invariants.ts";
import { randomCommand } from "../../../tools/autoplay/monkey.ts";
import { nextCommand } from "../../support/bot.ts";
import { seededRoller } from "../../support/commands.ts";
import { content } from "../../support/content.ts";
import { beside, build, settle, startInField, summon, worldOf } from "../../support/games.ts";
import { enlist } from "../../support/skirmish.ts";
import * as fc from "fast-check";

/** A hundred rounds of the largest fight, with room for the commands that are refused. */
const MOST_COMMANDS = 20_000;
const FIELD_RADIUS = 10;

const member = fc.record({
  species: fc.constantFrom(...content.species.keys()),
  class: fc.constantFrom(...content.classes.keys()),
});

const battles = fc.noBias(fc.record({
  hero: member,
  companions: fc.array(member, { maxLength: 3 }),
  level: fc.integer({ min: 1, max: 20 }),
  /** Shared among the party, and put on where they can be. */
  gear: fc.array(fc.constantFrom(...content.items.keys()), { maxLength: 24, size: "max" }),
  foes: fc.array(fc.constantFrom(...content.npc_templates.keys()), { minLength: 1, maxLength: 6 }),
  scenery: fc.array(fc.constantFrom(...content.fixtures.keys(), "stone_wall", "barrel", "door"), {
    minLength: 1,
    maxLength: 5,
  }),
  /** The percentage of tiles that have some. */
  clutter: fc.integer({ min: 0, max: 35 }),
  deathMode: fc.constantFrom(...DEATH_MODES),
  /** The percentage of commands that are random. */
  folly: fc.constantFrom(0, 30, 70),
  delegated: fc.boolean(),
  seed: fc.nat(),
}));

type Setting = typeof battles extends fc.Arbitrary<infer Value> ? Value : never;

function begin({ hero, companions, level, gear, foes, scenery, clutter, deathMode, delegated, seed }: Setting): Game {
  const game = startInField(hero, content, deathMode);
  const roll = seededRoller(seed);
  game.state.creatures.hero = createHero(content, "hero", { name: "Grev", ...hero }, heroOf(game).at, level, seed);
  game.state.fights = seed % 1000;
  for (const tile of tilesOf({ ...beside(game, -FIELD_RADIUS, -FIELD_RADIUS), span: 2 * FIELD_RADIUS + 1 })) {
    if (roll(100) <= clutter) build(game, tile, scenery[roll(scenery.length) - 1]);
  }
  // A clearing, so that the first foe is in sight.
  for (const tile of tilesOf({ ...beside(game, 0, 0), span: 5 })) build(game, tile);
  for (const companion of companions) enlist(game, companion, level);
  gear.forEach((item, i) => {
    const { id: who, bag } = partyOf(game)[i % game.state.party.length]!;
    addTo(bag, { item }, 1);
    apply(game, { type: "equip", who, item });
  });
  foes.forEach((template, i) => {
    const spot = i === 0 ? beside(game, 2, 2) : beside(game, roll(17) - 9, roll(17) - 9);
    const foe = Object.assign(summon(game, template, spot, `band ${i % 2}`), { side: "hostile" });
    assert(placeNear(sceneOf(game), foe, spot, 16));
  });
  settle(game);
  apply(game, { type: "delegate", on: delegated });
  return game;
}

/** Plays a fight to its end, and hands each command to `play`. */
function playOut(game: Game, { seed, folly }: Setting, play: (command: Command) => void): void {
  const roll = seededRoller(seed + 1);
  const { fight, fights, clock } = game.state;
  assertEquals(fights, seed % 1000 + 1);
  for (let commands = 0; fight && game.state.fight === fight; commands++) {
    assert(commands < MOST_COMMANDS, "The fight never ends.");
    assertEquals(observe(game).clock, clock);
    play(roll(100) <= folly ? randomCommand(game, roll) : nextCommand(game));
    assertEquals(faultsIn(game), []);
  }
}

Deno.test("every fight ends, with the game sound throughout, and a refused command changes nothing", async () => {
  const property = fc.property(battles, (setting) => {
    const game = begin(setting);
    playOut(game, setting, (command) => {
      const before = stateHash(game);
      if (!apply(game, command).ok) assertEquals(stateHash(game), before);
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 30, endOnFailure: true });
});

Deno.test("saving and loading after every command of any fight changes nothing", async () => {
  const world = packWorld(worldOf());
  const reload = (game: Game) =>
    loadGame(encodeSave(snapshotOf(game, { run: "r", playSeconds: 0 }), world).bytes, content);
  const property = fc.property(battles, (setting) => {
    const unbroken = begin(setting);
    let broken = reload(unbroken);
    playOut(unbroken, setting, (command) => {
      const result = apply(unbroken, command);
      assertEquals(apply(broken, command), result);
      if (!result.ok) return;
      broken = reload(broken);
      assertEquals(stateHash(broken), stateHash(unbroken));
    });
  });
  await fc.assert(property, { seed: 2, numRuns: 8, endOnFailure: true });
});
