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
import { occasionOf } from "../people.ts";
import { report } from "../report.ts";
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
const SAME_TRIGGER_GAP = 2 * HOUR;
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
  return clock >= (fired[trigger] ?? -Infinity) + SAME_TRIGGER_GAP &&
    Object.values(fired).every((time) => clock >= time + QUIET[trigger]);
}

/** A thought that comes once, on one person or fact, may not get another chance. It waits for no quiet. */
function isPressing({ content }: Game, { once, about = "" }: MonologueDef): boolean {
  return once && (content.people.has(about) || content.facts.has(about));
}

/** Whether a trigger could bring a thought now, and so is worth looking for. */
export function isOpenTo(game: Game, trigger: Trigger): boolean {
  return poolOf(game, trigger).length > 0 && isDue(game, trigger) ||
    poolOf(game, trigger).some((def) => isPressing(game, def) && !game.state.senses.spent.includes(def.id));
}

/** Returns whether the hero had anything to think. With only repeats to hand, they have not. */
export function think(game: Game, { trigger, subjects, person, place }: Prompting): boolean {
  if (!isOpenTo(game, trigger)) return false;
  const { content, census, world, state: { clock, senses: { thoughts, fired, spent } } } = game;
  const occasion = occasionOf(game, person);
  const fitting = poolOf(game, trigger)
    .filter((def) =>
      (!def.about || subjects.includes(def.about)) && !spent.includes(def.id) && isSo(def.when, occasion)
    )
    .flatMap((def) => def.lines.map((text, index) => ({ id: `${def.id}/${index}`, def, text })))
    .filter(({ id }) => clock >= (thoughts[id] ?? -Infinity) + SAME_LINE_GAP);
  const pressing = fitting.filter(({ def }) => isPressing(game, def));
  const personal = fitting.filter(({ def }) => content.people.has(def.about ?? ""));
  const lines = pressing.length > 0 || !isDue(game, trigger) ? pressing : personal.length > 0 ? personal : fitting;
  const line = pickWeighted(
    mix(streamKey(world.seed, "thoughts"), clock),
    lines,
    ({ def }) => (def.about ? APTNESS.about : 1) * (def.when ? APTNESS.when : 1),
  );
  if (!line) return false;
  for (const [id, time] of Object.entries(thoughts)) if (clock >= time + SAME_LINE_GAP) delete thoughts[id];
  thoughts[line.id] = fired[trigger] = clock;
  if (line.def.once) spent.push(line.def.id);
  const name = person && knownAs(game, person);
  const other = !name ? "somebody" : name === person.name ? name : `the ${name.toLowerCase()}`;
  const text = fill(line.text, { town: entry(census.towns, occasion.town).name, place, other });
  report(game, { type: "thought", trigger, text });
  return true;
}
