import { assert, assertEquals, assertMatch, assertThrows } from "@std/assert";
import * as fc from "fast-check";
import { heroOf } from "../../../core/play/game.ts";
import { rerun } from "../../../game/replays/rerun.ts";
import { firstThrow, readCommand, writeCommand } from "../../../game/replays/steps.ts";
import {
  type Command,
  decodeRecording,
  encodeRecording,
  loadGame,
  Recorder,
  type Recording,
  RecordingError,
  replay,
  SaveError,
  stateHash,
} from "../../../mod.ts";
import { autoplay, type Summary } from "../../../tools/autoplay/play.ts";
import { content } from "../../support/content.ts";
import { beside, settle, startInField, summon } from "../../support/games.ts";

const stride = (i: number): Command => ({ type: "step", dx: i % 2 ? -1 : 1, dy: 0 });

/** Twelve steps to and fro, with a hash after every fifth. `meddle` is called before each, with its number. */
function walk(meddle?: (game: ReturnType<typeof startInField>, number: number) => void): Recording {
  const game = startInField();
  const recorder = new Recorder(game, 5);
  for (let i = 0; i < 12; i++) {
    meddle?.(game, i + 1);
    assert(recorder.apply(stride(i)).ok);
  }
  return recorder.recording();
}

const textOf = (recording: Recording) => new TextDecoder().decode(encodeRecording(recording));
const read = (text: string) => decodeRecording(new TextEncoder().encode(text));

/** Checks that the autoplayer's recording, through a file, replays to where it stopped. */
function autoplayed(start: ReturnType<typeof startInField>, monkey: boolean): Summary {
  const recorder = new Recorder(start);
  const { summary } = autoplay(start, { commands: 60, monkey, retries: 60, recorder });
  const replayed = replay(decodeRecording(encodeRecording(recorder.recording())), content);
  assertEquals([replayed.drift, replayed.commands, replayed.stateHash], [undefined, 60, summary.stateHash]);
  return summary;
}

Deno.test("a game with deaths replays to its final hash", () => {
  const start = startInField();
  for (const dy of [-1, 0, 1]) summon(start, "wolf", beside(start, 1, dy));
  settle(start);
  Object.assign(heroOf(start), { hp: 0, life: { state: "dying", successes: 0, failures: 2 } });
  assert(autoplayed(start, false).deaths.length > 1);
});

Deno.test("a monkey's game, with its refused commands, replays to its final hash", () => {
  assert(Object.keys(autoplayed(startInField(), true).refused).length > 0);
});

Deno.test("going back returns to the state last kept, as often as asked", () => {
  const game = startInField();
  const recorder = new Recorder(game);
  recorder.apply(stride(0));
  recorder.kept();
  const [state, hash] = [structuredClone(game.state), stateHash(game)];
  for (let i = 0; i < 2; i++) {
    recorder.apply(stride(0));
    recorder.wentBack({ ...recorder.startingGame(), state: structuredClone(state) });
  }
  const replayed = replay(recorder.recording(), content);
  assertEquals([replayed.drift, replayed.stateHash], [undefined, hash]);
});

Deno.test("the first command to drift is named, between hashes too", () => {
  for (const at of [1, 5, 7, 12]) {
    const { drift, commands } = replay(walk((game, number) => number === at && game.state.dice.rolls++), content);
    assertEquals([drift, commands], [{ kind: "command", at, command: JSON.stringify(stride(at - 1)) }, at]);
  }
});

Deno.test("a drift that no command shows is placed between two hashes", () => {
  const drifts = [7, 11].map((at) =>
    replay(walk((game, number) => number === at && game.state.gone.push("nobody")), content).drift
  );
  assertEquals(drifts, [{ kind: "state", at: 10, since: 5 }, { kind: "state", at: 12, since: 10 }]);
});

Deno.test("a start that opens differently is a drift before any command", () => {
  const { save, steps } = walk();
  const game = loadGame(save, content);
  game.state.fangs++;
  assertEquals(rerun(game, steps).drift, { kind: "state", at: 0, since: 0 });
});

Deno.test("numbers that JSON lacks are recorded as they were", () => {
  const command: Command = { type: "travel", to: { x: NaN, y: -Infinity } };
  assertEquals(readCommand(writeCommand(command)), command);
});

Deno.test("junk that looks like such a number is replayed as the junk that it was", () => {
  for (const json of ['{"type":"step","dx":{"$number":"1"},"dy":0}', '{"type":"step","dx":1,"dy":0,"$number":1}']) {
    assertEquals(readCommand(writeCommand(JSON.parse(json))), JSON.parse(json));
  }
});

Deno.test("the command that threw is numbered among commands alone", () => {
  const { steps } = walk();
  assertEquals([firstThrow(steps), firstThrow([...steps, { type: "command", command: "{}" }])], [undefined, 13]);
});

Deno.test("a recording reads the same with a byte order mark, CRLF and blank lines at the end", () => {
  const recording = { ...walk(), fault: "Error: é\n  at x" };
  assertEquals(read(`\ufeff${textOf(recording).replaceAll("\n", "\r\n")}\r\n`), recording);
});

Deno.test("what is no sound recording is refused with the reason", () => {
  const recording = walk();
  const text = textOf(recording);
  const refusals: [string, RegExp][] = [
    ["", /not a Theriapolis recording/],
    [text.replace('"version":1', '"version":2'), /newer version of the game \(format 2\)/],
    [text.slice(0, 500), /line 1 cannot be read/],
    [text.replace('"save":"', '"save":"!'), /line 1 cannot be read/],
    [text.replace(/check \w+\n$/, ""), /has 15 steps, and should have 16/],
    [text.replace('"dx":1', '"dx":'), /line 3 cannot be read/],
    [text.replace('"step"', `"${"x".repeat(70_000)}"`), /Line 3 .* over 65536 characters/],
    [text + "keep\n".repeat(1_000_000), /over 1000000 steps/],
  ];
  for (const [damaged, reason] of refusals) {
    assertMatch(assertThrows(() => read(damaged), RecordingError).message, reason);
  }
  assertThrows(() => decodeRecording(new Uint8Array(64 * 1024 * 1024 + 1)), RecordingError, "over 64 MB");
  assertThrows(() => replay({ ...recording, save: recording.save.slice(0, -1) }, content), SaveError, "cut short");
});

Deno.test("any JSON in a command's place is a drift, and nothing is thrown", () => {
  const { save, steps } = walk();
  const game = loadGame(save, content);
  fc.assert(
    fc.property(fc.json(), (command) => {
      assertEquals(rerun(game, [steps[0]!, { type: "command", command, evidence: "0" }]).drift?.kind, "command");
    }),
    { seed: 1, numRuns: 50 },
  );
});
