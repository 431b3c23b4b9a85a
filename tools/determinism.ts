import { loadContent } from "../content/mod.ts";
import { digest } from "../core/math/digest.ts";
import { parseSeed, type Seed } from "../core/mod.ts";
import { listed } from "../core/rules/words.ts";
import { encodeRecording } from "../game/mod.ts";
import { packFlag, seedFlag, switchFlag, textFlag } from "./cli/flags.ts";
import { readRecording, refusingBadRecordings } from "./cli/read_recording.ts";
import { printable, table, tint } from "./cli/table.ts";
import { type Flag, InputError, progress, runTask, UsageError } from "./cli/task.ts";
import { CATALOGUE, nameOf, REMAKE, SEEDS } from "./determinism/catalogue.ts";
import { findShells, runEverywhere } from "./determinism/engines.ts";
import { seedTrials } from "./determinism/seed_trials.ts";
import { COURSE, type Findings, LAST_STATE, lastHashIn, OWN_ENGINE, type Trial } from "./determinism/trial.ts";
import { type Fault, faultsOf } from "./determinism/verdict.ts";

const CATALOGUE_FILE = new URL("determinism/catalogue.json", import.meta.url);

const optionalSeedFlag: Flag<Seed | undefined> = {
  ...seedFlag,
  help: "A decimal or 0x number, or any text (default: those of the catalogue)",
  read: (given, name) => given.length > 0 ? seedFlag.read(given, name) : undefined,
};

function describe({ engine, against, trial, part, expected, found }: Fault): string {
  const other = against === OWN_ENGINE ? against : `the ${against}`;
  return [
    tint("red", `${engine} first differs from ${other} in ${trial}: ${part}.`),
    table([[`  ${other}`, expected], [`  ${engine}`, printable(found)]]),
    ...against === "catalogue" ? [REMAKE] : [],
  ].join("\n");
}

/** A row for each trial and a column for each engine. A game shows its last state. */
function summarise(findings: Readonly<Record<string, Findings>>): string {
  const rows = Object.keys(findings[OWN_ENGINE]!).map((trial) => {
    const all = Object.values(findings).map((found) => found[trial] ?? {});
    const hashes = all.map((parts) => COURSE in parts ? lastHashIn(parts) ?? "drifts" : digest(parts));
    const extent = all[0]?.[LAST_STATE]?.split(" after ")[1];
    return [trial, ...hashes, extent ?? (COURSE in all[0]! ? "" : `${Object.keys(all[0]!).length} parts`)];
  });
  return table([["", ...Object.keys(findings)], ...rows]);
}

await runTask({
  name: "determinism",
  summary: "Generates and plays the same games in each JavaScript engine on PATH, and compares the results.",
  flags: {
    seed: optionalSeedFlag,
    short: switchFlag("Play only the opening of the game, and not the whole campaign"),
    recording: textFlag("FILE", "Play this recording in each engine instead"),
    "all-engines": switchFlag("Fail unless V8, JavaScriptCore and SpiderMonkey are all there"),
    update: switchFlag("Remake the seed catalogue, if the engines agree"),
    pack: packFlag,
  },
  async run({ seed, short, recording, update, pack, "all-engines": needsAll }) {
    if (recording && (seed || short)) throw new UsageError("--recording takes the place of --seed and --short.");
    if (update && (seed || short || recording || pack.length > 0)) {
      throw new UsageError(
        "--update remakes the whole catalogue, so it takes no --seed, --short, --recording or --pack.",
      );
    }
    const { found, missing } = findShells();
    const absent = `Not on PATH: ${listed(missing)}.`;
    if (needsAll && missing.length > 0) throw new InputError(absent);

    const content = loadContent(pack);
    progress("Recording");
    const findings = await refusingBadRecordings(() => {
      const trials: Trial[] = recording
        ? [{ name: recording, recording: new TextDecoder().decode(encodeRecording(readRecording(recording))) }]
        : seedTrials(seed ? [seed] : SEEDS.map(parseSeed), content, short);
      progress("Running each engine");
      return runEverywhere(found, trials, content);
    });

    const own = findings[OWN_ENGINE]!;
    const catalogued = !update && !recording && pack.length === 0 && (!seed || nameOf(seed) in CATALOGUE);
    const faults = faultsOf(findings, catalogued ? CATALOGUE : {});
    const ok = faults.length === 0;
    if (update && ok) Deno.writeTextFileSync(CATALOGUE_FILE, `${JSON.stringify(own, null, 2)}\n`);

    const agreeing = [...Object.keys(findings), ...catalogued ? ["the catalogue"] : recording ? ["the recording"] : []];
    const engines = Object.fromEntries(Object.entries(findings).map(([engine, all]) => [engine, digest(all)]));
    const agreement = agreeing.length > 1 ? tint("green", `${listed(agreeing)} agree.`) : `Only ${OWN_ENGINE} was run.`;
    return {
      json: { ok, engines, catalogued, differences: faults, findings },
      text: [
        summarise(findings),
        ...ok ? [agreement] : faults.map(describe),
        ...missing.length > 0 ? [tint("yellow", absent)] : [],
        ...update ? [ok ? "The catalogue is remade." : "The catalogue is left as it was."] : [],
      ].join("\n\n"),
      failed: !ok,
    };
  },
});
