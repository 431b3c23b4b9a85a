import { assert, assertEquals, assertMatch, assertNotEquals, assertStringIncludes } from "@std/assert";
import { join } from "@std/path";
import { decode } from "fast-png";
import * as z from "zod/mini";
import { stateHash } from "../../core/mod.ts";
import { encodeRecording, loadGame, Recorder } from "../../game/mod.ts";
import { classic } from "../support/classic.ts";
import { content } from "../support/content.ts";
import { startInField } from "../support/games.ts";
import { jsonOf, ROOT, startPlay, task, taskIn, testInFolder } from "./run_task.ts";

const MANIFEST = '{ "id": "rags", "name": "Rags", "version": "1" }';
const RAG = '{ "id": "rag", "kind": "gear", "name": "Rag", "cost_fang": 1, "weight_lb": 1 }';
const NO_COMMA = '{\n  "id": "rag"\n  "kind": "gear"\n, "name": "Rag", "cost_fang": 1, "weight_lb": 1 }';

const validation = z.object({
  ok: z.boolean(),
  counts: z.record(z.string(), z.int()),
  problems: z.array(
    z.object({ file: z.string(), line: z.int(), column: z.int(), severity: z.string(), message: z.string() }),
  ),
});

const point = { x: z.number(), y: z.number() };
const lines = z.array(z.object({ points: z.array(z.tuple([z.number(), z.number()])).check(z.minLength(2)) }));
const worldDump = z.object({
  ms: z.number(),
  stageHashes: z.record(z.string(), z.string()),
  biomes: z.record(z.string(), z.int()),
  start: z.object(point),
  settlements: z.array(z.object({ id: z.string(), name: z.string(), tier: z.int(), ...point })).check(z.minLength(40)),
  sites: z.array(z.object({ id: z.string(), kind: z.string(), ...point })).check(z.minLength(60)),
  roads: lines.check(z.minLength(1)),
  rivers: lines.check(z.minLength(1)),
});

const chunkDump = z.object({
  hash: z.string(),
  dangerZone: z.literal([0, 1, 2, 3, 4]),
  spawns: z.array(z.object(point)),
});

Deno.test("every task explains its flags, and refuses one that it does not have", async () => {
  const flags = {
    "content-validate": ["[DIR...]", "--pack DIR", "--watch"],
    "compile": ["--target T"],
    "world-dump": ["--seed S", "--png FILE", "--pack DIR"],
    "tactical-dump": ["--seed S", "--chunk X,Y", "--png FILE", "--pack DIR"],
    "world-check": ["--seeds N", "--pack DIR"],
    "play": ["--port N", "--host H", "--pack DIR", "--no-open"],
  };
  for (const [name, expected] of Object.entries(flags)) {
    const [help, wrong] = await Promise.all([task(name, "--help"), task(name, "--frobnicate")]);
    assertEquals([help.code, wrong.code, wrong.out], [0, 2, ""], name);
    for (const words of [`deno task ${name}`, "--json", ...expected]) assertStringIncludes(help.out, words);
    assertStringIncludes(wrong.err, "There is no option --frobnicate.");
  }
});

Deno.test("a wrong call exits 2 and says what was wrong", async () => {
  const calls: [string[], string][] = [
    [["world-dump", "--seed"], "--seed needs a value"],
    [["world-dump", "--seed", "1", "--seed", "2"], "more than once"],
    [["world-dump", "otter"], '"otter" was not expected'],
    [["tactical-dump", "--chunk", "128,0"], 'from 0 to 127, like 64,40, not "128,0"'],
    [["tactical-dump", "--chunk", "-1,0"], 'not "-1,0"'],
    [["world-check", "--seeds", "0"], 'not "0"'],
    [["play", "--no-open", "--port", "70000"], "from 0 to 65535"],
    [["play", "--no-open", "--pack", "content/packs/base"], "built into the page"],
    [["content-validate", "no/such"], 'There is no folder "no/such"'],
    [["content-validate", "deno.json"], '"deno.json" is not a folder'],
    [["content-validate", ""], "cannot be empty"],
  ];
  for (const [args, words] of calls) {
    const { code, out, err } = await task(...args);
    assertEquals([code, out], [2, ""], args.join(" "));
    assertStringIncludes(err, words);
  }
  const failure = z.object({ ok: z.literal(false), error: z.string() });
  assertStringIncludes(jsonOf(await task("content-validate", "no/such", "--json"), failure, 2).error, "no/such");
});

testInFolder(
  "content-validate adds a sound pack, named from where the user stands, to the base pack",
  { "my rags/pack.json": MANIFEST, "my rags/items/rag.json": `\ufeff${RAG}\r\n`, "my rags/notes.md": "To do" },
  async (folder) => {
    const base = jsonOf(await task("content-validate", "--json", "content/packs/base"), validation);
    assertEquals([base.ok, base.problems, base.counts.clades], [true, [], 7]);
    const expected = { ...base, counts: { ...base.counts, items: base.counts.items! + 1 } };
    assertEquals(jsonOf(await taskIn(folder, "content-validate", "--json", "my rags/"), validation), expected);
    assertEquals(jsonOf(await taskIn(folder, "content-validate", "--json", "--pack", "my rags"), validation), expected);
    const shipped = jsonOf(await task("content-validate", "--json"), validation);
    assertEquals([shipped.problems, shipped.counts.classes], [[], base.counts.classes! + 12]);
  },
);

testInFolder(
  "a faulty pack exits 1 with its file, line, column and a caret, in every task that loads it",
  { "rags/pack.json": MANIFEST, "rags/items.json": NO_COMMA },
  async (folder) => {
    const message = "A comma is missing before this.";
    const { ok, problems } = jsonOf(await taskIn(folder, "content-validate", "rags", "--json"), validation, 1);
    assertEquals([ok, problems], [false, [{
      file: "rags/items.json",
      line: 3,
      column: 3,
      severity: "error",
      message,
    }]]);
    const heading = `rags/items.json:3:3: error: ${message}\n`;
    const forPeople = await taskIn(folder, "content-validate", "rags");
    assertEquals(forPeople.code, 1);
    assertStringIncludes(forPeople.out, `${heading}    "kind": "gear"\n    ^\n`);
    for (const name of ["world-dump", "tactical-dump", "world-check"]) {
      assertEquals(await taskIn(folder, name, "--pack", "rags"), { code: 1, out: "", err: heading });
    }
  },
);

testInFolder("world-dump describes a seed however it is spelt, and draws it", {}, async (folder) => {
  const dump = jsonOf(await taskIn(folder, "world-dump", "--seed", "255", "--json", "--png", "map.png"), worldDump);
  assertEquals(Object.values(dump.biomes).reduce((all, tiles) => all + tiles), 256 * 256);
  assertEquals([dump.settlements[0]?.name, dump.settlements[0]?.tier], ["Millhaven", 1]);
  assert(decode(await Deno.readFile(join(folder, "map.png"))).width >= 256);
  const hashesOf = async (seed: string) =>
    jsonOf(await task("world-dump", "--json", "--seed", seed), worldDump).stageHashes;
  assertEquals(await hashesOf(" 0XFF "), dump.stageHashes);
  assertNotEquals(await hashesOf("-255"), dump.stageHashes);
});

testInFolder("tactical-dump gives each chunk its own lasting hash, and draws it", {}, async (folder) => {
  const dump = async (...args: string[]) =>
    jsonOf(await taskIn(folder, "tactical-dump", "--seed", "otter", "--json", ...args), chunkDump);
  const first = await dump("--chunk", "64,64", "--png", "chunk.png");
  assert(decode(await Deno.readFile(join(folder, "chunk.png"))).width >= 64);
  assertEquals(await dump("--chunk=64, 64"), first);
  assertNotEquals((await dump("--chunk", "64,65")).hash, first.hash);
});

testInFolder("a picture that cannot be written exits 1 and names the path", {}, async (folder) => {
  const { code, err } = await taskIn(folder, "tactical-dump", "--png", "no/chunk.png");
  assertEquals(code, 1);
  assertMatch(err, /no.chunk\.png: [A-Z][a-z ]+\.\n$/);
});

Deno.test("world-check finds the first seeds sound", async () => {
  const verdict = z.object({ ok: z.boolean(), seeds: z.int(), failures: z.array(z.unknown()) });
  assertEquals(jsonOf(await task("world-check", "--seeds", "2", "--json"), verdict), {
    ok: true,
    seeds: 2,
    failures: [],
  });
});

async function statusOf(url: URL): Promise<number> {
  const response = await fetch(url);
  await response.body?.cancel();
  return response.status;
}

Deno.test("play serves the built files on loopback, and nothing else", async () => {
  await using server = await startPlay(ROOT);
  const { url } = server;
  assertEquals(url.hostname, "127.0.0.1");
  const page = await (await fetch(url)).text();
  const linked = [...page.matchAll(/(?:src|href)="([^"]+)"/g)].map((match) => match[1]!);
  assert(linked.some((name) => name.endsWith(".js")) && linked.some((name) => name.endsWith(".css")));
  for (const name of linked) {
    assertMatch(name, /^([\w-]+-[A-Z\d]{8}\.\w+|manifest\.webmanifest)$/);
    assertEquals(await statusOf(new URL(name, url)), 200, name);
  }
  for (const path of ["deno.json", "mod.ts", "game/main.tsx", "www/index.html", ".git/HEAD", "..%2Fdeno.json"]) {
    assertEquals(await statusOf(new URL(path, url)), 404, path);
  }
  const second = await task("play", "--no-open", "--port", url.port);
  assertEquals(second.code, 1);
  assertStringIncludes(second.err, `Port ${url.port} is in use`);
});

Deno.test("bench refuses a figure that its bench does not have", async () => {
  const { code, err } = await task("bench", "--only", "sheet/nope");
  assertEquals(code, 2);
  assertStringIncludes(err, "sheet/level-1");
});

const AUTOPLAY = z.object({
  outcome: z.enum(["dead", "limit"]),
  commands: z.int(),
  fights: z.int(),
  reloads: z.int(),
  level: z.int(),
  stateHash: z.string(),
  violations: z.tuple([]),
});

testInFolder("autoplay fights, reloads, ends in the same state each time, and saves that state", {}, async (folder) => {
  const args = ["autoplay", "--seed", "otter", "--commands", "600", "--no-story", "--forgiving", "--json"];
  const run = jsonOf(await taskIn(folder, ...args, "--save", "end.trps", "--record", "all.trpr"), AUTOPLAY);
  assertEquals([run.outcome, run.commands], ["limit", 600]);
  assert(run.fights > 0 && run.reloads > 0);
  assertEquals(stateHash(loadGame(await Deno.readFile(join(folder, "end.trps")), content)), run.stateHash);
  const replayed = JSON.parse((await taskIn(folder, "replay", "all.trpr", "--json")).out);
  assertEquals([replayed.ok, replayed.commands, replayed.stateHash], [true, 600, run.stateHash]);
  assertEquals(jsonOf(await task(...args), AUTOPLAY), run);
  assertNotEquals(jsonOf(await task(...args, "--monkey"), AUTOPLAY).stateHash, run.stateHash);
});

testInFolder("replay names the command that drifts, and refuses what it cannot play", {}, async (folder) => {
  const recorder = new Recorder(startInField({}, classic));
  for (const dx of [1, -1, 1]) recorder.apply({ type: "step", dx, dy: 0 });
  const text = new TextDecoder().decode(encodeRecording(recorder.recording()));
  await Deno.writeTextFile(join(folder, "bent.trpr"), text.replace('"dx":-1', '"dx":1'));
  await Deno.writeTextFile(join(folder, "cut.trpr"), text.slice(0, -40));
  const outcomes = await Promise.all(
    [["bent.trpr", "--pack", join(ROOT, "content/packs/classic")], ["bent.trpr"], ["cut.trpr"]].map((args) =>
      taskIn(folder, "replay", ...args)
    ),
  );
  assertEquals(outcomes.map(({ code }) => code), [1, 1, 1]);
  assertStringIncludes(outcomes[0]!.out, 'Command 2, {"type":"step","dx":1,"dy":0}, is the first to drift.');
  assertStringIncludes(outcomes[1]!.err, "needs the pack");
  assertStringIncludes(outcomes[2]!.err, "This recording is damaged");
});

Deno.test("monkey sends legal and illegal commands in towns and fights, and finds nothing broken", async () => {
  const counts = z.record(z.string(), z.number());
  const readings = z.array(z.object({ heap: z.number(), save: z.number() }));
  const { totals, accepted, refused, events, games } = jsonOf(
    await task("monkey", "--seeds", "2", "--commands", "1500", "--json"),
    z.object({
      ...{ totals: counts, accepted: counts, refused: counts, events: counts },
      games: z.array(z.object({ readings, violations: z.tuple([]) })),
    }),
  );
  assertEquals(totals.commands, 3000);
  assertEquals([...Object.values(accepted), ...Object.values(refused)].reduce((a, b) => a + b), 3000);
  assert(Object.keys(accepted).length > 40 && Object.keys(refused).length > 80);
  assertEquals(["talk_began", "deed_done", "fight_ended", "travelled"].filter((type) => !events[type]), []);
  const heaps = games.flatMap(({ readings }) => readings.map(({ heap }) => heap));
  assert(heaps.length === 10 && Math.max(...heaps) < 2 * Math.min(...heaps), `The heap went ${heaps}.`);
});

Deno.test("autoplay names the classes when it is given one that there is not", async () => {
  const { code, err } = await task("autoplay", "--class", "wizard");
  assertEquals(code, 2);
  assertStringIncludes(err, [...content.classes.keys()].join(", "));
});
