import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import { nearestTile, STEPS } from "../../../core/math/grid.ts";
import { below } from "../../../core/math/hash.ts";
import { sequence } from "../../../core/math/seed.ts";
import { heroOf } from "../../../core/play/game.ts";
import { Surface } from "../../../core/world/tiles/chunk.ts";
import { MAX_VALUES } from "../../../game/saves/bounded.ts";
import { encodeSave, packWorld } from "../../../game/saves/encode.ts";
import { unflatten } from "../../../game/saves/flat.ts";
import { formatPlayTime, MAX_SAVE_BYTES, MAX_STATE_BYTES, parsePlayTime } from "../../../game/saves/header.ts";
import { snapshotOf } from "../../../game/saves/snapshot.ts";
import { apply, type Command, type Game, loadGame, observe, saveGame, stateHash } from "../../../mod.ts";
import { content } from "../../support/content.ts";
import { freshGame, partsOf, world } from "./files.ts";

/** Saves and loads, and checks that no field of the state was lost, added or changed on the way. */
function reloaded(game: Game): Game {
  const loaded = loadGame(saveGame(game), content);
  assertEquals(loaded.state, game.state);
  assertEquals(stateHash(loaded), stateHash(game));
  return loaded;
}

function must(game: Game, command: Command): void {
  const result = apply(game, command);
  assert(result.ok, JSON.stringify(result));
}

Deno.test("a new game comes back with its whole world, its state and its view", () => {
  const game = freshGame();
  const loaded = reloaded(game);
  assertEquals(loaded.world, world);
  assertEquals(observe(loaded), observe(game));
});

Deno.test("a file is a little-endian header length, a JSON header and a MessagePack body", () => {
  const { header, body } = partsOf(saveGame(freshGame(), { run: "first", playSeconds: 15182.5 }));
  assertEquals(header.version, 1);
  assertEquals([header.worldSeed, header.stageHashes], [world.seed, world.stageHashes]);
  assertEquals(header.packs, content.packs);
  assertEquals([header.playerName, header.playerTier, header.place], ["Gr\u00e9v \u{1f43a}", 1, "Millhaven"]);
  assertEquals([header.run, header.inGameSeconds, header.realPlayTime], ["first", 8 * 3600, "PT4H13M2S"]);
  assertMatch(String(header.savedAt), /^\d{4}-\d\d-\d\dT[\d:.]+Z$/);
  assertMatch(String(header.checksum), /^[\da-f]{16}$/);
  assertEquals(Object.keys(body), ["world", "state"]);
});

Deno.test("play time is kept to the second, past a day", () => {
  for (const seconds of [0, 59, 3600, 100 * 3600 + 61]) assertEquals(parsePlayTime(formatPlayTime(seconds)), seconds);
});

Deno.test("a save loads from the middle of a larger buffer, and keeps no hold on it", () => {
  const game = freshGame();
  const file = saveGame(game);
  const buffer = new Uint8Array(file.length + 10);
  buffer.set(file, 3);
  const loaded = loadGame(buffer.subarray(3, 3 + file.length), content);
  buffer.fill(0);
  assertEquals(stateHash(reloaded(loaded)), stateHash(game));
});

Deno.test("the plan of every town, changed tiles, burnt land and dropped things are kept", () => {
  const game = freshGame();
  for (const { id } of world.settlements) game.ground.freezeTown(id);
  game.ground.setTile(100, 200, Surface.Dirt, "stump");
  game.ground.setBiome(300, "forest");
  must(game, { type: "drop", item: "healing_draught", count: 1 });
  const loaded = reloaded(game);
  assertEquals(Object.keys(loaded.state.ground.towns).length, world.settlements.length);
  assertEquals(loaded.ground.fixtureAt(100, 200)?.id, "stump");
  assertEquals(loaded.state.piles.map(({ bag }) => bag), [[{ item: "healing_draught", count: 1 }]]);
});

Deno.test("an empty hand is kept", () => {
  const game = freshGame();
  must(game, { type: "unequip", item: "rend_sword" });
  assertEquals(heroOf(reloaded(game)).build, heroOf(game).build);
});

Deno.test("a journey saved on the way goes on as an unbroken one does", () => {
  const game = freshGame();
  must(game, { type: "travel", to: world.settlements[1]! });
  must(game, { type: "proceed" });
  const loaded = reloaded(game);
  for (let leg = 0; leg < 10; leg++) assertEquals(apply(loaded, { type: "proceed" }), apply(game, { type: "proceed" }));
  assertEquals(stateHash(reloaded(loaded)), stateHash(game));
});

/** A game in which the hero has just stepped up to a brigand. */
function ambushed(): Game {
  const game = freshGame();
  const { at } = heroOf(game);
  const isFree = ({ x, y }: { x: number; y: number }) => game.ground.passageAt(x, y) === "free";
  const lair = nearestTile({ x: at.x + 3, y: at.y }, 1, isFree)!;
  game.state.creatures.foe = {
    ...structuredClone(heroOf(game)),
    id: "foe",
    name: "Footpad",
    group: "foes",
    side: "hostile",
    build: { kind: "template", template: "brigand_footpad" },
    at: { ...at, ...lair },
    hp: 11,
    mp: 0,
    bag: [],
  };
  assert(STEPS.some(({ x, y }) => apply(game, { type: "step", dx: x, dy: y }).ok));
  assert(game.state.fight);
  return game;
}

Deno.test("a fight that is saved and loaded after every command ends as an unbroken one does", () => {
  const unbroken = ambushed();
  let broken = reloaded(unbroken);
  const next = sequence(1);
  for (let tries = 0; unbroken.state.fight && tries < 200; tries++) {
    const { at } = heroOf(unbroken);
    const step = STEPS[below(next(), STEPS.length)]!;
    const commands: Command[] = [
      { type: "proceed" },
      { type: "attack", attack: "rend_sword", target: "foe" },
      tries === 0 ? { type: "move", to: { x: at.x + step.x, y: at.y + step.y } } : { type: "end_turn" },
    ];
    for (const command of commands) {
      const result = apply(unbroken, command);
      assertEquals(apply(broken, command), result);
      if (result.ok) broken = reloaded(broken);
    }
  }
  assertEquals(unbroken.state.fight, null);
  assertEquals(broken.state, unbroken.state);
});

Deno.test("a save opens though an update has removed one of its biomes", () => {
  const biomes = new Map([...content.biomes].filter(([id]) => id !== "marsh"));
  assert(world.biomeIds.includes("marsh"));
  const game = freshGame();
  assertEquals(stateHash(loadGame(saveGame(game), { ...content, biomes })), stateHash(game));
});

Deno.test("a snapshot is of its own moment, however play goes on before it is encoded", () => {
  const game = freshGame();
  const [snapshot, then] = [snapshotOf(game, { run: "r", playSeconds: 0 }), stateHash(game)];
  game.state.fangs++;
  for (const seen of Object.values(game.state.explored)) seen.fill(255);
  assertEquals(stateHash(loadGame(encodeSave(snapshot, packWorld(world)).bytes, content)), then);
});

Deno.test("a game too big to be opened again is not saved", () => {
  const { header } = snapshotOf(freshGame(), { run: "r", playSeconds: 0 });
  const [none, tooBig] = [new Uint8Array(), /grown too big for a save/];
  assertMatch(
    assertThrows(() => encodeSave({ header, state: new Uint8Array(MAX_STATE_BYTES + 1) }, none)).message,
    tooBig,
  );
  assertMatch(assertThrows(() => encodeSave({ header, state: none }, new Uint8Array(MAX_SAVE_BYTES))).message, tooBig);
});

Deno.test("a state is saved only if it has few enough values to be read", () => {
  const { header } = snapshotOf(freshGame(), { run: "r", playSeconds: 0 });
  const [most, tooMany] = [MAX_VALUES, MAX_VALUES + 1].map((length) =>
    new TextEncoder().encode(`[${"0,".repeat(length - 1)}0]\0`)
  );
  assert(encodeSave({ header, state: most! }, new Uint8Array()).bytes.length > 0);
  assertThrows(() => unflatten(tooMany!), Error, "over two million values");
  assertThrows(() => encodeSave({ header, state: tooMany! }, new Uint8Array()), Error, "grown too big for a save");
});

Deno.test("no play time makes a save that cannot be opened", () => {
  const game = freshGame();
  for (const playSeconds of [-1, NaN, 1e13, Infinity]) {
    assertEquals(stateHash(loadGame(saveGame(game, { run: "r", playSeconds }), content)), stateHash(game));
  }
});
