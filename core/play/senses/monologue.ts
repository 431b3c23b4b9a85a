/** Choosing what the hero thinks. A thought changes nothing but the record of thoughts. */
import { mix, pickWeighted } from "../../math/hash.ts";
import { streamKey } from "../../math/seed.ts";
import { entry } from "../../math/table.ts";
import { fill } from "../../society/knowledge/words.ts";
import { knownAs } from "../../society/people/acquaintance.ts";
import type { Person } from "../../society/people/person.ts";
import { isSo } from "../../society/predicate.ts";
import { DAY, HOUR, MINUTE } from "../../world/clock.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { hasMet } from "../talk/accounts.ts";
import { occasionOf, townAt } from "../townsfolk/occasions.ts";
import type { MonologueDef, SensesContent, Trigger } from "./content.ts";

/** The quiet that each trigger needs since the last thought of any kind. The commoner it is, the longer. */
const QUIET: Readonly<Record<Trigger, number>> = {
  observe_anomaly: 10 * MINUTE,
  discover_evidence: 10 * MINUTE,
  post_conversation: 10 * MINUTE,
  enter_location: 10 * MINUTE,
  return_visit: 20 * MINUTE,
  hear_sound: 30 * MINUTE,
  witness_interaction: 40 * MINUTE,
  observe_npc: 40 * MINUTE,
  time_idle: HOUR,
};
const SAME_TRIGGER_GAP = { usual: 3 * HOUR, idle: 8 * HOUR };
const SAME_LINE_GAP = 5 * DAY;
/** How much likelier a group is for having a subject, or a condition. */
const APTNESS = { about: 6, when: 3 };

/** Something that might be worth a thought. */
export interface Prompting {
  readonly trigger: Trigger;
  /** Words that a group's `about` may match. */
  readonly subjects: readonly (string | undefined)[];
  readonly person?: Person;
  readonly place?: string;
}

interface Thought {
  readonly id: string;
  readonly def: MonologueDef;
  readonly text: string;
  readonly prompting: Prompting;
}

const shelves = new WeakMap<SensesContent["monologue"], Map<string, MonologueDef[]>>();

function poolOf(game: Game, trigger: Trigger): readonly MonologueDef[] {
  const { monologue } = game.content;
  const { build } = heroOf(game);
  if (!shelves.has(monologue)) {
    shelves.set(monologue, Map.groupBy(monologue.values(), (def) => `${def.origin} ${def.trigger}`));
  }
  return build.kind === "character" && shelves.get(monologue)!.get(`${build.origin} ${trigger}`) || [];
}

function isDue({ state: { clock, senses: { fired } } }: Game, trigger: Trigger): boolean {
  const gap = SAME_TRIGGER_GAP[trigger === "time_idle" ? "idle" : "usual"];
  return clock >= (fired[trigger] ?? -Infinity) + gap &&
    Object.values(fired).every((time) => clock >= time + QUIET[trigger]);
}

function isParticular({ content }: Game, { about = "" }: MonologueDef): boolean {
  const fact = content.facts.get(about);
  return content.people.has(about) || fact !== undefined && !fact.role;
}

/** A thought that comes once, on one person or fact, may not get another chance. It waits for no quiet. */
function isPressing(game: Game, def: MonologueDef): boolean {
  return def.once && isParticular(game, def);
}

function groupsOpenTo(game: Game, trigger: Trigger): MonologueDef[] {
  const isReady = isDue(game, trigger);
  const { spent } = game.state.senses;
  return poolOf(game, trigger).filter((def) => (isReady || isPressing(game, def)) && !spent.includes(def.id));
}

/** Whether a trigger could bring a thought now, and so is worth looking for. */
export function isOpenTo(game: Game, trigger: Trigger): boolean {
  return groupsOpenTo(game, trigger).length > 0;
}

/** With only repeats to hand, the hero thinks nothing. */
function thoughtsOn(game: Game, prompting: Prompting): Thought[] {
  const { trigger, subjects, person } = prompting;
  const { clock, senses: { thoughts } } = game.state;
  // It is too late for a first impression of someone whom the party has talked with.
  const isFamiliar = trigger === "observe_npc" && person !== undefined && hasMet(game, person.id);
  return groupsOpenTo(game, trigger)
    .filter((def) => !(isFamiliar && isPressing(game, def)))
    .filter(({ about, when }) =>
      (!about || subjects.includes(about)) && (!when || isSo(when, occasionOf(game, person)))
    )
    .flatMap((def) => def.lines.map((text, index) => ({ id: `${def.id}/${index}`, def, text, prompting })))
    .filter(({ id }) => clock >= (thoughts[id] ?? -Infinity) + SAME_LINE_GAP);
}

function called(game: Game, person: Person): string {
  const name = knownAs(game, person);
  return name === person.name ? name : `the ${name.toLowerCase()}`;
}

function wordsOf(game: Game, { text, prompting: { person, place } }: Thought): string {
  const other = person ? called(game, person) : "somebody";
  return fill(text, { town: entry(game.census.towns, townAt(game)).name, place, other });
}

/** One thought at most: a pressing one, or one on a particular person or fact, or else one on the first that has any. */
export function think(game: Game, promptings: readonly Prompting[]): void {
  const all = promptings.flatMap((prompting) => thoughtsOn(game, prompting));
  if (all.length === 0) return;
  const { clock, senses: { thoughts, fired, spent } } = game.state;
  const best = [
    all.filter(({ def }) => isPressing(game, def)),
    all.filter(({ def }) => isParticular(game, def)),
    all.filter(({ prompting }) => prompting === all[0]!.prompting),
  ].find((some) => some.length > 0)!;
  const aptness = ({ def }: Thought) => (def.about ? APTNESS.about : 1) * (def.when ? APTNESS.when : 1);
  const thought = pickWeighted(mix(streamKey(game.world.seed, "thoughts"), clock), best, aptness)!;
  const { id, def, def: { trigger } } = thought;
  for (const [old, time] of Object.entries(thoughts)) if (clock >= time + SAME_LINE_GAP) delete thoughts[old];
  thoughts[id] = fired[trigger] = clock;
  if (def.once) spent.push(def.id);
  const { person } = thought.prompting;
  const isUnnamed = person && trigger !== "post_conversation" && !thought.text.includes("{other}");
  report(game, {
    type: "thought",
    trigger,
    text: wordsOf(game, thought),
    ...isUnnamed && { of: called(game, person) },
  });
}
