import { type Difference, firstDifference } from "./catalogue.ts";
import { AS_RECORDED, COURSE, type Findings, lastHashIn, OWN_ENGINE, RELOADED } from "./trial.ts";

export interface Fault extends Difference {
  readonly engine: string;
  /** `"recording"`, another engine or `"catalogue"`. */
  readonly against: string;
}

/** What V8 would have found had each replay kept to its recording, and its last state survived a save. */
function onCourse(findings: Findings): Findings {
  const games = Object.entries(findings).filter(([, parts]) => COURSE in parts);
  return Object.fromEntries(games.map(([trial, parts]) => {
    const hash = lastHashIn(parts);
    return [trial, { ...parts, [COURSE]: AS_RECORDED, ...hash && { [RELOADED]: hash } }];
  }));
}

/** The first difference of V8 from the recordings, of each other engine from V8, and of V8 from the catalogue. */
export function faultsOf(findings: Readonly<Record<string, Findings>>, catalogue: Findings): Fault[] {
  const own = findings[OWN_ENGINE]!;
  // An engine that leaves out a trial lacks every part of it.
  const blanks = Object.fromEntries(Object.keys(own).map((trial) => [trial, {}]));
  const compare = (engine: string, against: string, expected: Findings): Fault[] => {
    const difference = firstDifference(expected, { ...blanks, ...findings[engine] });
    return difference ? [{ engine, against, ...difference }] : [];
  };
  return [
    ...compare(OWN_ENGINE, "recording", onCourse(own)),
    ...Object.keys(findings).flatMap((engine) => compare(engine, OWN_ENGINE, own)),
    ...compare(OWN_ENGINE, "catalogue", catalogue),
  ];
}
