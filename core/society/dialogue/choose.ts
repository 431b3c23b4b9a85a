/** Choosing a line: by access, situation and trust, then by how it fits the speaker, the mood and the topic. */
import { below, mix, mixText, pickWeighted } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { entry } from "../../math/table.ts";
import { beliefOf } from "../knowledge/beliefs.ts";
import { factOf } from "../knowledge/fact.ts";
import { cladeOf } from "../people/acquaintance.ts";
import { moodOf } from "../people/minds.ts";
import type { Access, Person, Trust } from "../people/person.ts";
import { isSo, type Occasion } from "../predicate.ts";
import { sharedSlotsIn } from "../roles.ts";
import type { Society } from "../society.ts";
import { CIRCUMSTANTIAL, type DialogueDef, type Situation } from "./definitions.ts";
import { aptness, countConditions, type Shelf, type Shelved, shelvesFor, standingBits, temperBits } from "./shelves.ts";
import { speakerFor, voiceOf } from "./voices.ts";

/** How many lines must go by before one is as good as new. */
const REMEMBERED_LINES = 200;
/** How many groups are drawn blind before every one is looked at. Both ways give each the same chance. */
const BLIND_DRAWS = 48;
const VERDICT = { unasked: 0, yes: 1, no: 2 };

export interface Cue extends Occasion {
  readonly speaker: Person;
  readonly situation: Situation;
  readonly access: Access;
  readonly trust: Trust;
  /** The id of the fact's entry, person or want that is being spoken of. */
  readonly about?: string;
}

export interface Line {
  readonly id: string;
  readonly def: DialogueDef;
  /** With its slots unfilled. */
  readonly text: string;
}

type Sieve = (group: Shelved) => boolean;

/** A liar need not know what they say. */
function conditionHolds(cue: Cue, { when, lie, grants }: DialogueDef): boolean {
  const { society, speaker } = cue;
  return isSo(when, cue) &&
    (lie || grants.every((id) => beliefOf(society, speaker.id, factOf(entry(society.content.facts, id)))));
}

const ROLES_NAMED = new WeakMap<DialogueDef, readonly string[]>();

/** A group that names a quest's role is not spoken until the role is filled. */
function isCast({ shared }: Cue, def: DialogueDef): boolean {
  const names = ROLES_NAMED.get(def) ?? sharedSlotsIn([def.prompt, ...def.lines].join(" ")).map(({ name }) => name);
  ROLES_NAMED.set(def, names);
  return names.every(shared);
}

function suitsCustody({ cell, speaker, situation }: DialogueDef, isTakenUp: boolean): boolean {
  if (!isTakenUp) return cell !== "only";
  return cell !== undefined || speaker === undefined || !CIRCUMSTANTIAL.includes(situation);
}

/** Passes the groups that could be spoken now. The cheapest tests come first. */
function sieveFor(cue: Cue): Sieve {
  const { society, speaker, access, trust } = cue;
  const standing = standingBits([access], [moodOf(society, speaker)], [trust]);
  const tempers = temperBits(speaker.personality, true);
  const verdicts = new Uint8Array(countConditions(society.content));
  const isTakenUp = society.state.story.takenUp.includes(speaker.id);
  let spent: Set<string> | undefined;
  return (group) => {
    if ((group.standings & standing) !== standing || (group.tempers & tempers) === 0) return false;
    if (!suitsCustody(group.def, isTakenUp)) return false;
    verdicts[group.condition] ||= conditionHolds(cue, group.def) ? VERDICT.yes : VERDICT.no;
    return verdicts[group.condition] === VERDICT.yes && isCast(cue, group.def) &&
      !(group.def.once && (spent ??= new Set(society.state.society.spent)).has(group.def.id));
  };
}

function shelvesOf({ society, speaker, situation }: Cue, speakerId?: string, about?: string): Shelf[] {
  const fit = { trade: speaker.trade, clade: cladeOf(society, speaker) };
  return shelvesFor(society.content, situation, fit, speakerId, about);
}

function sift(shelves: readonly Shelf[], fits: Sieve): DialogueDef[] {
  const fitting: DialogueDef[] = [];
  for (const shelf of shelves) for (const group of shelf) if (fits(group)) fitting.push(group.def);
  return fitting;
}

/** The groups that could be spoken, of those for one speaker or anyone, on one subject or any. */
export function fittingGroups(cue: Cue, speakerId?: string, about?: string): DialogueDef[] {
  const shelves = shelvesOf(cue, speakerId, about);
  return shelves.length > 0 ? sift(shelves, sieveFor(cue)) : [];
}

/** Any group of some shelves, by weight. */
function draw(hash: number, shelves: readonly Shelf[]): Shelved {
  const shelf = pickWeighted(hash, shelves, (one) => one.at(-1)!.upTo)!;
  const mark = below(mix(hash, 0), shelf.at(-1)!.upTo);
  let [low, high] = [0, shelf.length - 1];
  while (low < high) {
    const middle = low + high >> 1;
    if (shelf[middle]!.upTo > mark) high = middle;
    else low = middle + 1;
  }
  return shelf[low]!;
}

function keyFor({ world, state }: Society, speaker: Person): number {
  return mix(mixText(streamKey(world.seed, "lines"), speaker.id), state.clock);
}

function lineOf(def: DialogueDef, index: number): Line {
  return { id: `${def.id}/${index}`, def, text: def.lines[index]! };
}

/** One of a group's lines that has not been heard lately. */
function freshLine(key: number, def: DialogueDef, said: ReadonlySet<string>): Line | undefined {
  const first = below(mixText(key, def.id), def.lines.length);
  for (let step = 0; step < def.lines.length; step++) {
    const line = lineOf(def, (first + step) % def.lines.length);
    if (!said.has(line.id)) return line;
  }
  return undefined;
}

/** Of some groups whose lines have all been heard lately, the line heard longest ago. */
function stalest(said: ReadonlySet<string>, groups: readonly DialogueDef[]): Line | undefined {
  const lines = new Map(groups.flatMap((def) => def.lines.map((_, index) => lineOf(def, index))).map((l) => [l.id, l]));
  for (const id of said) if (lines.has(id)) return lines.get(id);
  return undefined;
}

/** One that has not been heard lately, or else the one heard longest ago. */
export function lineFrom(society: Society, speaker: Person, groups: readonly DialogueDef[]): Line | undefined {
  const [key, said] = [keyFor(society, speaker), new Set(society.state.society.said)];
  const def = pickWeighted(key, groups.filter((def) => freshLine(key, def, said)), aptness);
  return def ? freshLine(key, def, said) : stalest(said, groups);
}

function lineOn({ society, speaker }: Cue, shelves: readonly Shelf[], fits: Sieve): Line | undefined {
  const [key, said] = [keyFor(society, speaker), new Set(society.state.society.said)];
  for (let attempt = 0; attempt < BLIND_DRAWS; attempt++) {
    const group = draw(mix(key, attempt), shelves);
    const line = fits(group) && freshLine(key, group.def, said);
    if (line) return line;
  }
  return lineFrom(society, speaker, sift(shelves, fits));
}

function lineAmong(cue: Cue, fits: Sieve, speakerId?: string, about?: string): Line | undefined {
  const shelves = shelvesOf(cue, speakerId, about);
  return shelves.length > 0 ? lineOn(cue, shelves, fits) : undefined;
}

/**
 * What they would say with no voice. An authored person's own lines come before anyone's, and lines on the very subject
 * before those on any. Someone hostile uses a line that is for any access only when there is none for an enemy.
 */
export function unvoicedLine(cue: Cue): Line | undefined {
  const fits = sieveFor(cue);
  const fitsEnemy: Sieve = (group) => group.forAccess && fits(group);
  for (const speaker of [cue.speaker.id, undefined]) {
    for (const about of cue.about === undefined ? [undefined] : [cue.about, undefined]) {
      const line = cue.access === "hostile" && lineAmong(cue, fitsEnemy, speaker, about) ||
        lineAmong(cue, fits, speaker, about);
      if (line) return line;
    }
  }
  return undefined;
}

/** Anyone's line that has more to it than a voice's `own`: one on the very subject, for an enemy, or of a consequence. */
function betterThan(own: Line, cue: Cue, fits: Sieve): Line | undefined {
  const { said } = cue.society.state.society;
  const onSubject = cue.about === undefined ? undefined : lineAmong(cue, fits, undefined, cue.about);
  if (onSubject) return onSubject;
  if (cue.access === "hostile") {
    return own.def.access.length > 0 ? undefined : lineAmong(cue, (group) => group.forAccess && fits(group));
  }
  // Once in a while is enough, or a whole town would greet a famous party alike.
  const isUnheard = (def: DialogueDef) => def.lines.every((_, index) => !said.includes(lineOf(def, index).id));
  return lineAmong(cue, (group) => group.isTelling && fits(group) && isUnheard(group.def));
}

/** Whether a voice's line is a frame for the `unvoicedLine`. */
export function isFrame({ text }: Line): boolean {
  return text.includes("{words}");
}

/** Someone with a voice repeats themselves sooner than borrow a line, unless it says what theirs cannot. */
export function chooseLine(cue: Cue): Line | undefined {
  const voice = voiceOf(cue.society, cue.speaker);
  if (!voice) return unvoicedLine(cue);
  const fits = sieveFor(cue);
  const own = lineAmong(cue, fits, speakerFor(voice));
  if (!own) return unvoicedLine(cue);
  return isFrame(own) ? own : betterThan(own, cue, fits) ?? own;
}

/** Notes that the party has heard a line. */
export function markSaid({ state: { society: { said, spent } } }: Society, { id, def }: Line): void {
  if (said.includes(id)) said.splice(said.indexOf(id), 1);
  if (said.push(id) > REMEMBERED_LINES) said.shift();
  if (def.once && !spent.includes(def.id)) spent.push(def.id);
}
