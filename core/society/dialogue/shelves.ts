/** Groups of lines, sorted once by the tags that a cue gives outright, with the rest packed for a quick test. */
import type { SocietyContent } from "../content.ts";
import { type Mood, MOODS } from "../people/minds.ts";
import { type Access, ACCESSES, isAtLeast, type Temper, TEMPERS, type Trust, TRUSTS } from "../people/person.ts";
import type { SocialPredicate } from "../predicate.ts";
import type { DialogueDef, Situation } from "./definitions.ts";
import { groupsOf } from "./voices.ts";

/** How much likelier each kind of tag makes a line that has it. */
const APTNESS = { trade: 6, clade: 3, mood: 4, temper: 4, access: 3, when: 4 };
/** A line that asks one of these shows what has come of the party's doings, or the speaker's part in a story. */
const CONSEQUENCES: readonly SocialPredicate["test"][] = [
  "repute_is",
  "leans",
  "familiar",
  "flipped",
  "flag",
  "stage",
  "talking",
];
const MOOD_SHIFT = ACCESSES.length;
const TRUST_SHIFT = MOOD_SHIFT + MOODS.length;

export interface Shelved {
  readonly def: DialogueDef;
  /** The `standingBits` of every access, mood and trust that it suits. */
  readonly standings: number;
  readonly tempers: number;
  /** Groups that ask the same of the game share this number, so that it is asked once. */
  readonly condition: number;
  /** Whether it names the access that it is for. */
  readonly forAccess: boolean;
  /** Whether it tells or does something that no voice's line could. */
  readonly isTelling: boolean;
  /** The weight of this and of all before it on its shelf. */
  readonly upTo: number;
}

export type Shelf = readonly Shelved[];

interface Library {
  readonly voices: SocietyContent["voices"];
  readonly shelves: Map<string, Shelved[]>;
  /** The `subjectKey` of every shelf. */
  readonly subjects: Set<string>;
  readonly conditions: Map<string, number>;
}

function bitsOf<T>(all: readonly T[], some: readonly T[]): number {
  return some.reduce((bits, one) => bits | 1 << all.indexOf(one), 0);
}

export function standingBits(access: readonly Access[], moods: readonly Mood[], trusts: readonly Trust[]): number {
  return bitsOf(ACCESSES, access) | bitsOf(MOODS, moods) << MOOD_SHIFT | bitsOf(TRUSTS, trusts) << TRUST_SHIFT;
}

/** A speaker's has one more bit, which only a group that asks for no temper shares. */
export function temperBits(tempers: readonly Temper[], orNone: boolean): number {
  return bitsOf(TEMPERS, tempers) | Number(orNone) << TEMPERS.length;
}

export function aptness({ trades, clades, moods, tempers, access, when }: DialogueDef): number {
  const times = (has: number | boolean, factor: number) => has ? factor : 1;
  return times(trades.length, APTNESS.trade) * times(clades.length, APTNESS.clade) *
    times(moods.length, APTNESS.mood) * times(tempers.length, APTNESS.temper) *
    times(access.length, APTNESS.access) * times(when !== undefined, APTNESS.when);
}

function subjectKey(situation: Situation, speaker = "", about = ""): string {
  return `${situation} ${speaker} ${about}`;
}

function orElse<T>(tags: readonly T[], all: readonly T[]): readonly T[] {
  return tags.length > 0 ? tags : all;
}

function asksConsequence(when?: SocialPredicate): boolean {
  if (!when || when.test === "not") return false;
  return when.test === "all" || when.test === "any" ? when.of.some(asksConsequence) : CONSEQUENCES.includes(when.test);
}

function shelve({ shelves, subjects, conditions }: Library, def: DialogueDef): void {
  const subject = subjectKey(def.situation, def.speaker, def.about);
  const asked = JSON.stringify([def.when, def.lie ? [] : def.grants]);
  const condition = conditions.get(asked) ?? conditions.set(asked, conditions.size).get(asked)!;
  const trusts = TRUSTS.filter((trust) => isAtLeast(trust, def.trust));
  const standings = standingBits(orElse(def.access, ACCESSES), orElse(def.moods, MOODS), trusts);
  const [tempers, weight] = [temperBits(def.tempers, def.tempers.length === 0), aptness(def)];
  const isTelling = def.grants.length > 0 || def.outcomes.length > 0 || asksConsequence(def.when);
  subjects.add(subject);
  for (const trade of new Set(orElse(def.trades, [""]))) {
    for (const clade of new Set(orElse(def.clades, [""]))) {
      const key = `${subject} ${trade} ${clade}`;
      const shelf = shelves.get(key) ?? shelves.set(key, []).get(key)!;
      shelf.push({
        def,
        standings,
        tempers,
        condition,
        forAccess: def.access.length > 0,
        isTelling,
        upTo: (shelf.at(-1)?.upTo ?? 0) + weight,
      });
    }
  }
}

const libraries = new WeakMap<SocietyContent["dialogue"], Library>();

function libraryOf({ dialogue, voices }: SocietyContent): Library {
  let library = libraries.get(dialogue);
  if (library?.voices !== voices) {
    libraries.set(dialogue, library = { voices, shelves: new Map(), subjects: new Set(), conditions: new Map() });
    for (const def of [...dialogue.values(), ...[...voices.values()].flatMap(groupsOf)]) shelve(library, def);
  }
  return library;
}

export function countConditions(content: SocietyContent): number {
  return libraryOf(content).conditions.size;
}

/** Whether any group is for a situation, that speaker and that subject, whether or not it could be spoken now. */
export function hasGroups(content: SocietyContent, situation: Situation, speaker?: string, about?: string): boolean {
  return libraryOf(content).subjects.has(subjectKey(situation, speaker, about));
}

/** Those that someone of a trade and clade may draw from. */
export function shelvesFor(
  content: SocietyContent,
  situation: Situation,
  { trade, clade }: { readonly trade: string; readonly clade: string },
  speaker?: string,
  about?: string,
): Shelf[] {
  const { shelves, subjects } = libraryOf(content);
  const subject = subjectKey(situation, speaker, about);
  if (!subjects.has(subject)) return [];
  return [" ", `${trade} `, ` ${clade}`, `${trade} ${clade}`].map((fit) => shelves.get(`${subject} ${fit}`))
    .filter((shelf) => shelf !== undefined);
}
