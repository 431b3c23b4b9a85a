import { loadContent } from "../content/mod.ts";
import type { Content, PackInfo } from "../core/play/content.ts";
import { type Drift, type Recording, replay } from "../game/mod.ts";
import { countCommands, firstThrow } from "../game/replays/steps.ts";
import { readHeader } from "../game/saves/decode.ts";
import { APP_VERSION } from "../game/saves/header.ts";
import { packFlag } from "./cli/flags.ts";
import { readRecording, refusingBadRecordings } from "./cli/read_recording.ts";
import { printable, table, tint } from "./cli/table.ts";
import { progress, type Report, runTask, UsageError } from "./cli/task.ts";

const SHOWN_CHARACTERS = 300;

function describe(drift: Drift): string {
  if (drift.kind === "state") {
    if (drift.at === 0) return "The starting save opens to a different state from the one recorded.";
    return `The state drifts in commands ${drift.since + 1} to ${drift.at}, though their events and dice agree.`;
  }
  const which = drift.command ? `Command ${drift.at}, ${drift.command.slice(0, SHOWN_CHARACTERS)},` : "The start";
  if (drift.kind === "command") return `${which} is the first to drift.`;
  return `${which} ends in an error:\n${drift.error instanceof Error ? drift.error.stack : drift.error}`;
}

function describeAgreement({ steps }: Recording): string {
  const threw = firstThrow(steps);
  if (!threw) return "Every command came out as recorded.";
  return `Command ${threw} threw when it was recorded, and no longer does. Nothing drifts.`;
}

/** The usual reason for a drift. */
function otherVersions({ save }: Recording, content: Content): string[] {
  const { appVersion, packs } = readHeader(save);
  const named = (version: string, some: readonly PackInfo[]) =>
    `version ${version} with ${some.map((pack) => `${pack.id} ${pack.version}`).join(", ")}`;
  const [then, now] = [named(appVersion, packs), named(APP_VERSION, content.packs)];
  return then === now ? [] : [`It was recorded in ${then}. This is ${now}.`];
}

function report(recording: Recording, content: Content): Report {
  const recorded = countCommands(recording.steps);
  const onProgress = (done: number) => done % 100 === 0 && progress(`${done} of ${recorded} commands`);
  const { commands, stateHash, drift } = replay(recording, content, onProgress);
  const { fault } = recording;
  const notes = [
    drift ? describe(drift) : describeAgreement(recording),
    ...drift ? otherVersions(recording, content) : [],
    ...fault ? [`When it was recorded, play ended in this error:\n${fault}`] : [],
  ].map((note) => note.split("\n").map(printable).join("\n"));
  return {
    json: {
      ok: !drift,
      commands,
      recorded,
      stateHash,
      drift: drift && { ...drift, ...drift.kind === "error" && { error: String(drift.error) } },
      fault,
    },
    text: [
      tint(drift ? "red" : "green", notes[0]!),
      ...notes.slice(1),
      table([["Replayed", "Recorded", "State hash"], [commands, recorded, stateHash]]),
    ].join("\n\n"),
    failed: drift !== undefined,
  };
}

await runTask({
  name: "replay",
  summary: "Plays a recording again, and names the first command that comes out differently.",
  operands: "FILE",
  flags: { pack: packFlag },
  run({ pack }, [file, ...others]) {
    if (!file || others.length > 0) throw new UsageError("Name one recording.");
    return refusingBadRecordings(() => report(readRecording(file), loadContent(pack)));
  },
});
