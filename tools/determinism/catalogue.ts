/** The seeds whose results are committed, and how results are compared. */
import { parseSeed, type Seed } from "../../core/mod.ts";
import committed from "./catalogue.json" with { type: "json" };
import type { Findings } from "./trial.ts";

/** A word, the least number but 0, and the greatest. */
export const SEEDS = ["otter", "1", "0xffffffffffffffff"] as const;

export const CATALOGUE: Findings = committed;

export const REMAKE = "If the change is meant, run: deno task determinism --update";

/** A seed of the catalogue is called as it is there, however it was spelt. */
export function nameOf(seed: Seed): string {
  return `seed ${SEEDS.find((text) => parseSeed(text) === seed) ?? seed}`;
}

export interface Difference {
  readonly trial: string;
  readonly part: string;
  readonly expected: string;
  readonly found: string;
}

/** The first part that differs, or that only one side has, in the trials that both have. */
export function firstDifference(expected: Findings, found: Findings): Difference | undefined {
  for (const [trial, parts] of Object.entries(found)) {
    const wanted = expected[trial];
    const part = wanted && Object.keys({ ...wanted, ...parts }).find((name) => wanted[name] !== parts[name]);
    if (part) return { trial, part, expected: wanted[part] ?? "nothing", found: parts[part] ?? "nothing" };
  }
}
