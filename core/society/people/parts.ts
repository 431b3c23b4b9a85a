/** The part that someone plays: a pattern and a motivation, each with its particulars. */
import { below, mix, mixText, pickOne } from "../../math/hash.ts";
import { clamp } from "../../math/scalar.ts";
import { streamKey } from "../../math/seed.ts";
import { entry } from "../../math/table.ts";
import type { Outcome } from "../outcome.ts";
import type { Occasion, SocialPredicate } from "../predicate.ts";
import type { Society } from "../society.ts";
import type { Stage, Storied } from "../story.ts";
import { originOf } from "./authored.ts";
import type { Motivation, Pattern, Person } from "./person.ts";

export const GAUGES = ["pressure", "fear", "resources"] as const;

export type Gauge = typeof GAUGES[number];

/** The patterns that a Nobody can wake into. Facts are named by their ids in `facts`, here and below. */
export type WakingPattern =
  | { readonly type: "mirror" | "anchor" | "remnant" }
  | {
    readonly type: "friend";
    /** The origin whose friend they are. Left out, it is any. */
    readonly bonded?: string;
    /** A hint hastens trust. A doubt or a contradiction brings doubt, and only a contradiction can be had out. */
    readonly hints: readonly string[];
    readonly doubts: readonly string[];
    readonly contradictions: readonly string[];
  }
  | { readonly type: "threshold"; readonly needs: readonly string[]; readonly reason: string }
  | {
    readonly type: "system";
    readonly faction: string;
    readonly authority: number;
    readonly procedures: readonly Stage[];
  };

export interface Dormant {
  readonly pattern: WakingPattern;
  readonly motivation: MotivationDef;
}

export type PatternDef =
  | WakingPattern
  /** `channel` is the fact of how they send word. */
  | { readonly type: "ghost"; readonly controls: readonly string[]; readonly channel: string }
  | { readonly type: "catalyst"; readonly arrives: SocialPredicate; readonly chain: readonly Stage[] }
  | { readonly type: "nobody"; readonly dormant?: Dormant };

/** An allegiance or a target is the id of a faction or of an authored person. */
export type MotivationDef =
  | { readonly type: "civilian" }
  | {
    readonly type: "handler";
    readonly manages: readonly string[];
    readonly pressure: number;
    readonly directives: readonly Stage[];
  }
  | { readonly type: "witness"; readonly facts: readonly string[]; readonly willingness: number; readonly fear: number }
  | { readonly type: "turncoat"; readonly allegiance: string; readonly flips: SocialPredicate }
  | {
    readonly type: "operator";
    readonly goal: { readonly cost: number; readonly outcomes: readonly Outcome[] };
    readonly resources: number;
    readonly competence: number;
  }
  | { readonly type: "skeptic"; readonly target: string };

const WAKING_MOTIVATIONS = ["witness", "operator", "skeptic", "turncoat", "handler"] as const;
const USUAL = { pressure: 20, willingness: 50, fear: 20, flipRegard: 25, competence: 10, cost: 30, authority: 1 };
const USUAL_THANKS: readonly Outcome[] = [
  { type: "stir", who: "speaker", stress: 0, regard: 15 },
  { type: "fangs", amount: 3 },
];

export function factionOf({ census }: Society, { town }: Person): string {
  return entry(census.towns, town).faction;
}

function usualPattern(society: Society, person: Person, type: Pattern): WakingPattern | undefined {
  if (type === "system") {
    return { type, faction: factionOf(society, person), authority: USUAL.authority, procedures: [] };
  }
  if (type === "friend") {
    return { type, hints: [], doubts: [], contradictions: person.secret === null ? [] : [person.secret] };
  }
  return type === "mirror" || type === "anchor" || type === "remnant" ? { type } : undefined;
}

function usualMotivation(society: Society, person: Person, type: Motivation): MotivationDef {
  switch (type) {
    case "civilian":
      return { type };
    case "handler": {
      const manages = person.ties.flatMap((tie) => tie.kind === "colleague" ? [tie.with] : []);
      return { type, manages, pressure: USUAL.pressure, directives: [] };
    }
    case "witness":
      return { type, facts: [], willingness: USUAL.willingness, fear: USUAL.fear };
    case "turncoat": {
      const flips = { test: "regard", who: "speaker", from: USUAL.flipRegard } as const;
      return { type, allegiance: factionOf(society, person), flips };
    }
    case "operator":
      return { type, goal: { cost: USUAL.cost, outcomes: USUAL_THANKS }, resources: 0, competence: USUAL.competence };
    case "skeptic":
      return { type, target: factionOf(society, person) };
  }
}

/** The part that an author has written for a Nobody to wake into. */
function writtenDormant({ content }: Society, { id }: Person): Dormant | undefined {
  const pattern = content.people.get(id)?.pattern;
  return pattern?.type === "nobody" ? pattern.dormant : undefined;
}

export function patternOf(society: Society, person: Person): PatternDef {
  const written = [society.content.people.get(person.id)?.pattern, writtenDormant(society, person)?.pattern];
  return written.find((def) => def?.type === person.pattern) ?? usualPattern(society, person, person.pattern) ??
    { type: "nobody" };
}

export function motivationOf(society: Society, person: Person): MotivationDef {
  const woken = person.pattern === "nobody" ? undefined : writtenDormant(society, person);
  const written = woken?.motivation ?? society.content.people.get(person.id)?.motivation;
  return written?.type === person.motivation ? written : usualMotivation(society, person, person.motivation);
}

/** What a Nobody would become. One with something to hide becomes a Friend, so that finding it out will matter. */
export function dormantIn(society: Society, person: Person): Pick<Person, "pattern" | "motivation"> {
  const written = writtenDormant(society, person);
  if (written) return { pattern: written.pattern.type, motivation: written.motivation.type };
  const key = mixText(streamKey(society.world.seed, "dormant"), person.id);
  const plain = (["mirror", "anchor", "remnant"] as const)[below(key, 3)]!;
  const drawn = pickOne(mix(key, 1), WAKING_MOTIVATIONS)!;
  return {
    pattern: person.secret === null ? plain : "friend",
    motivation: person.motivation === "civilian" ? drawn : person.motivation,
  };
}

/** Nothing, for someone whose motivation has no such gauge. */
export function gaugeOf(society: Storied, person: Person, gauge: Gauge): number | undefined {
  const motivation: { type: Motivation } & Partial<Record<Gauge, number>> = motivationOf(society, person);
  const first = motivation[gauge];
  return first === undefined ? undefined : society.state.story.gauges[person.id] ?? first;
}

export function shiftGauge(society: Storied, person: Person, gauge: Gauge, amount: number): void {
  const level = gaugeOf(society, person, gauge);
  if (level !== undefined) society.state.story.gauges[person.id] = clamp(level + amount, 0, 100);
}

/** Their pattern, if they are this hero's Friend. */
export function friendOf(occasion: Occasion, person: Person): Extract<PatternDef, { type: "friend" }> | undefined {
  const pattern = patternOf(occasion.society, person);
  if (pattern.type !== "friend") return undefined;
  return pattern.bonded === undefined || pattern.bonded === originOf(occasion) ? pattern : undefined;
}

/** The living Ghosts who have a hold on someone. */
export function ghostsOver({ content, state }: Society, id: string): { id: string; channel: string }[] {
  return [...content.people.values()].flatMap(({ id: ghost, pattern }) =>
    pattern.type === "ghost" && pattern.controls.includes(id) && !state.gone.includes(ghost)
      ? [{ id: ghost, channel: pattern.channel }]
      : []
  );
}
