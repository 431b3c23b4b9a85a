/** What the tasks that check many seeds have in common. */
import { parseSeed, type Seed } from "../../core/math/seed.ts";
import { packFlag, textFlag, wholeFlag } from "./flags.ts";
import { tint } from "./table.ts";
import { type Flag, progress } from "./task.ts";

export interface Verdict {
  readonly seed: Seed;
  readonly problems: readonly string[];
}

export function seedsFlags(
  usual: number,
): { seeds: Flag<number>; seed: Flag<string | undefined>; pack: typeof packFlag } {
  return {
    seeds: wholeFlag("Check the seeds from 1 to N", usual, 1, 1_000_000),
    seed: textFlag("S", "Check this one seed instead"),
    pack: packFlag,
  };
}

export function seedsOf(seeds: number, only: string | undefined): Seed[] {
  return only === undefined ? Array.from({ length: seeds }, (_, i) => parseSeed(String(i + 1))) : [parseSeed(only)];
}

export function judgeSeeds<V extends Verdict>(seeds: number, only: string | undefined, judge: (seed: Seed) => V): V[] {
  return seedsOf(seeds, only).map((seed, done, all) => {
    progress(`Checking ${done + 1} of ${all.length}`);
    return judge(seed);
  });
}

/** `figures` go into the JSON, and `ending` follows "3 of 4 sound". */
export function summedUp(
  verdicts: readonly Verdict[],
  figures: object,
  ending: string,
): { json: object; text: string; failed: boolean } {
  const failures = verdicts.filter(({ problems }) => problems.length > 0);
  const failed = failures.length > 0;
  return {
    json: { ok: !failed, seeds: verdicts.length, ...figures, failures },
    text: [
      ...failures.flatMap(({ seed, problems }) => problems.map((problem) => `${seed}: ${problem}`)),
      tint(failed ? "red" : "green", `${verdicts.length - failures.length} of ${verdicts.length} sound${ending}`),
    ].join("\n"),
    failed,
  };
}
