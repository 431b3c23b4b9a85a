/** Benches of recording and replaying, on a whole campaign. */
import { History } from "../../game/replays/history.ts";
import { evidenceOf, readCommand } from "../../game/replays/steps.ts";
import { decodeRecording, encodeRecording, loadContent, parseSeed, Recorder, replay, stateHash } from "../../mod.ts";
import { STORY_COMMANDS } from "../autoplay/matrix.ts";
import { autoplay } from "../autoplay/play.ts";
import { setUp } from "../autoplay/setup.ts";
import { type Bench, type Result, result, timed } from "./measure.ts";

function samples(count: number, work: () => void): number[] {
  return Array.from({ length: count }, () => timed(work));
}

function replaying(): Result[] {
  const content = loadContent();
  const { game: start } = setUp(content, { seed: parseSeed("1") });
  const recorder = new Recorder(start);
  const { game, summary } = autoplay(start, {
    commands: STORY_COMMANDS,
    monkey: false,
    story: { idleDays: 0 },
    recorder,
  });
  const file = encodeRecording(recorder.recording());
  const campaign = samples(3, () => {
    if (replay(decodeRecording(file), content).stateHash !== summary.stateHash) throw new Error("The replay drifted.");
  });
  const history = new History(recorder.startingGame());
  for (const step of recorder.steps.filter((step) => step.type === "command").slice(0, 3 * history.legCommands)) {
    history.apply(readCommand(step.command));
  }
  const { events } = game;
  return [
    result("replay/campaign", campaign, "ms", null),
    result("replay/command", campaign.map((ms) => ms / summary.commands), "ms", null),
    result("replay/file", [file.length / 1024], "KB", null),
    result("replay/evidence", samples(101, () => evidenceOf(game, { ok: true, events })), "ms", 0.25),
    result("replay/hash", samples(21, () => stateHash(game)), "ms", 5),
    result("replay/roll", samples(21, () => new Recorder(game)), "ms", 5),
    result("replay/rewind", samples(3, () => history.rewound(0)), "ms", null),
  ];
}

export const REPLAY_BENCHES: Readonly<Record<string, Bench>> = { replay: replaying };
