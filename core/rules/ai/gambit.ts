/** Gambits: ranked standing orders, of which a member follows the first that it can. */
import type { RulesContent } from "../content.ts";
import type { Predicate } from "../effects/predicate.ts";
import { type Refusal, refuse } from "../refusal.ts";

export const MAX_GAMBITS = 12;

export const GAMBIT_SUBJECTS = { self: "Self", ally: "Ally or self", foe: "Foe" } as const;
export const GAMBIT_ACTIONS = {
  attack: "Attack",
  harm: "Best attack or power",
  heal: "Best healing power",
  aid: "Best aiding power",
  remedy: "Best healing item",
  retreat: "Back away",
  power: "A power",
  item: "An item",
} as const;
export const GAMBIT_TARGETS = {
  subject: "that one",
  self: "self",
  nearest_foe: "the nearest foe",
  weakest_foe: "the weakest foe",
  weakest_ally: "the worst hurt friend",
} as const;

export interface Gambit {
  readonly subject: keyof typeof GAMBIT_SUBJECTS;
  /** An id in `gambit_conditions`. */
  readonly condition: string;
  readonly action: keyof typeof GAMBIT_ACTIONS;
  /** The id of the power or item, for those two actions. */
  readonly using?: string;
  readonly target: keyof typeof GAMBIT_TARGETS;
}

/** Something to ask about a gambit's subject, who is the predicate's `target`. */
export interface GambitConditionDef {
  readonly id: string;
  readonly name: string;
  readonly when?: Predicate;
}

export interface GambitSetDef {
  readonly id: string;
  readonly name: string;
  readonly gambits: readonly Gambit[];
}

export interface Tactics {
  /** Whether its gambits play its turns. */
  readonly automatic: boolean;
  readonly gambits: readonly Gambit[];
  /** The names of the reactions that it does not take. */
  readonly withheld: readonly string[];
}

function nameOfAction(content: RulesContent, { action, using = "" }: Gambit): string | undefined {
  if (action === "power") return content.powers.get(using)?.name;
  return action === "item" ? content.items.get(using)?.name : GAMBIT_ACTIONS[action];
}

export function describeGambit(content: RulesContent, gambit: Gambit): string {
  const { subject, condition, target } = gambit;
  const whom = target === "subject" ? "" : ` on ${GAMBIT_TARGETS[target]}`;
  return `${GAMBIT_SUBJECTS[subject]}, ${content.gambit_conditions.get(condition)?.name}: ${
    nameOfAction(content, gambit)
  }${whom}`;
}

/** Gambits come from outside, so their shape is not taken on trust. */
export function checkGambits(content: RulesContent, gambits: readonly Gambit[]): Refusal | undefined {
  if (!Array.isArray(gambits)) return refuse("Gambits come as a list.");
  if (gambits.length > MAX_GAMBITS) return refuse(`A member has ${MAX_GAMBITS} gambits at most.`);
  const isOneOf = (word: unknown, words: object) => typeof word === "string" && Object.hasOwn(words, word);
  const faulty = gambits.findIndex((gambit: Gambit) =>
    !isOneOf(gambit?.subject, GAMBIT_SUBJECTS) || !isOneOf(gambit.action, GAMBIT_ACTIONS) ||
    !isOneOf(gambit.target, GAMBIT_TARGETS) || !content.gambit_conditions.has(gambit.condition) ||
    nameOfAction(content, gambit) === undefined
  );
  return faulty < 0 ? undefined : refuse(`Gambit ${faulty + 1} has a part that is missing or unknown.`);
}

/** A copy with nothing but a gambit's own fields. */
export function plainGambit({ subject, condition, action, using, target }: Gambit): Gambit {
  return { subject, condition, action, target, ...(action === "power" || action === "item") && { using } };
}
