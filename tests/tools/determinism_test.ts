import { assert, assertEquals, assertMatch } from "@std/assert";
import { parseSeed } from "../../core/mod.ts";
import { encodeRecording, Recorder } from "../../game/mod.ts";
import { CATALOGUE, firstDifference, nameOf, REMAKE, SEEDS } from "../../tools/determinism/catalogue.ts";
import { survey } from "../../tools/determinism/survey.ts";
import { runTrials } from "../../tools/determinism/trial.ts";
import { faultsOf } from "../../tools/determinism/verdict.ts";
import { content } from "../support/content.ts";
import { startGame, worldOf } from "../support/games.ts";

Deno.test("the seed otter generates what the catalogue says", () => {
  assertEquals(survey(worldOf("otter"), content), CATALOGUE["seed otter"], REMAKE);
});

Deno.test("the catalogue has each of its seeds, however it is spelt", () => {
  for (const seed of [...SEEDS, " OTTER ", "0x01"]) assert(nameOf(parseSeed(seed)) in CATALOGUE, seed);
});

Deno.test("the first difference is the first part that differs, is missing or is new", () => {
  const expected = { a: { land: "1", rivers: "2", roads: "3" } };
  const partIn = (a: Record<string, string>) => firstDifference(expected, { a, unlisted: { land: "9" } })?.part;
  assertEquals(partIn({ land: "1", rivers: "2", roads: "3" }), undefined);
  assertEquals(partIn({ land: "1", rivers: "0", roads: "0" }), "rivers");
  assertEquals(partIn({ land: "1", roads: "3" }), "rivers");
  assertEquals(partIn({ land: "1", rivers: "2", roads: "3", rails: "4" }), "rails");
});

Deno.test("engines that agree with each other still fail against the catalogue, and the odd engine is named", () => {
  const [old, now] = [{ a: { land: "1" } }, { a: { land: "2" } }];
  const blamed = (...args: Parameters<typeof faultsOf>) => faultsOf(...args).map((f) => `${f.engine}/${f.against}`);
  assertEquals(blamed({ V8: old, SpiderMonkey: old }, old), []);
  assertEquals(blamed({ V8: now, SpiderMonkey: now }, old), ["V8/catalogue"]);
  assertEquals(blamed({ V8: old, JavaScriptCore: old, SpiderMonkey: now }, old), ["SpiderMonkey/V8"]);
});

Deno.test("a recording that drifts alike in every engine is no agreement", () => {
  const game = startGame();
  const recorder = new Recorder(game);
  recorder.apply({ type: "step", dx: 0, dy: 1 });
  game.state.fangs++;
  recorder.apply({ type: "step", dx: 0, dy: -1 });
  const recording = new TextDecoder().decode(encodeRecording(recorder.recording()));
  const found = runTrials([{ name: "walk", recording }], content);
  const [fault] = faultsOf({ V8: found, SpiderMonkey: found }, {});
  assertEquals(fault?.against, "recording");
  assertMatch(fault!.found, /^command 2, .* drifts$/);
});

Deno.test("a save that loses something alike in every engine is no agreement", () => {
  const faultsWith = (reloaded: string) => {
    const walk = { course: "as recorded", "last state": "aa after 2 commands", "saved and loaded": reloaded };
    return faultsOf({ V8: { walk }, SpiderMonkey: { walk } }, {}).map(({ part, expected }) => [part, expected]);
  };
  assertEquals([faultsWith("aa"), faultsWith("bb")], [[], [["saved and loaded", "aa"]]]);
});

Deno.test("an engine that leaves out a trial does not agree", () => {
  assertEquals(faultsOf({ V8: { a: { land: "1" } }, SpiderMonkey: {} }, {}), [
    { engine: "SpiderMonkey", against: "V8", trial: "a", part: "land", expected: "1", found: "nothing" },
  ]);
});
