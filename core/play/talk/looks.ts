/** What can be seen of someone by looking. */
import { entry } from "../../math/table.ts";
import type { Creature } from "../../rules/creature.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { workFact } from "../../society/knowledge/background.ts";
import { learn } from "../../society/knowledge/beliefs.ts";
import { cladeOf, knownAs, titleOf } from "../../society/people/acquaintance.ts";
import { type Mood, moodOf, stressOf } from "../../society/people/minds.ts";
import type { Activity, Person } from "../../society/people/person.ts";
import { isAsleep, whereIs } from "../../society/people/whereabouts.ts";
import { PARTY } from "../../society/society.ts";
import type { Game } from "../game.ts";
import { withKnack } from "../party/knacks.ts";
import { report } from "../report.ts";
import { tellStage } from "../story/parts.ts";
import { townAt } from "../townsfolk/occasions.ts";

/** The share of someone's tolerance at which each of their tells comes out. Any after the last come with it. */
const TELL_SHARES = [0.5, 0.7, 0.85];

const DOING: Readonly<Record<Activity, string>> = {
  sleeping: "Asleep",
  resting: "Resting",
  working: "At work",
  drinking: "Drinking",
  idling: "Passing the time",
  visiting: "Paying a call",
  mustering: "At the muster of the watch",
  patrolling: "On their rounds",
  travelling: "On the road",
  talking: "Talking",
  fleeing: "Running away",
  reporting: "Hurrying somewhere",
  tracking: "Following a scent",
  senseless: "Lying senseless",
};
const BEARINGS: Readonly<Record<Mood, string>> = {
  neutral: "They seem at ease.",
  friendly: "They look glad of company.",
  guarded: "They keep their distance.",
  anxious: "They are on edge.",
  hostile: "They look at you with open dislike.",
  distracted: "Their mind is elsewhere.",
  resigned: "They look worn down.",
  amused: "Something is amusing them.",
};

export interface Looks {
  /** Their name if the party knows it, and otherwise the title. */
  readonly name: string;
  /** Such as "Badger smith". */
  readonly title: string;
  /** Absent while they sleep. */
  readonly mood?: Mood;
  readonly tells: readonly string[];
  /** In sentences: what they are doing, their bearing, their tells, and what a trained nose adds. */
  readonly notes: readonly string[];
}

/** Those that their stress has brought out, or that the party knows them well enough to see. */
export function tellsOf(game: Game, person: Person): string[] {
  const strain = stressOf(game, person) / person.tolerance * (withKnack(game, "reads_tells") ? 2 : 1);
  const learnt = tellStage(game, person);
  return person.tells.filter((_, index) => index < learnt || strain >= (TELL_SHARES[index] ?? TELL_SHARES.at(-1)!))
    .map((id) => entry(game.content.quirks, id).text);
}

function scentOf(game: Game, person: Person, { hp, build }: Creature): string {
  const { name } = entry(game.content.clades, cladeOf(game, person));
  return `By their scent: ${name}, at ${Math.round(100 * hp / sheetOf(game.content, build).maxHp)}% of full health.`;
}

export function looksOf(game: Game, person: Person, body: Creature): Looks {
  const presence = whereIs(game, person);
  const mood = isAsleep(presence) ? undefined : moodOf(game, person);
  const tells = mood ? tellsOf(game, person) : [];
  // Where someone is going cannot be seen, unless it is in how they go.
  const isPlain = !presence.walking || ["patrolling", "travelling", "fleeing", "reporting", "tracking"]
    .includes(presence.activity);
  const notes = [
    `${isPlain ? DOING[presence.activity] : "Walking by"}.`,
    ...mood ? [BEARINGS[mood]] : [],
    ...tells,
    ...withKnack(game, "scent_literacy") ? [scentOf(game, person, body)] : [],
  ];
  return { name: knownAs(game, person), title: titleOf(game, person), mood, tells, notes };
}

/** It takes no time, so that a passer-by is still there to be spoken to. */
export function examine(game: Game, person: Person, body: Creature): void {
  const work = workFact(game, person);
  if (work) learn(game, PARTY, work, "examined", townAt(game));
  report(game, { type: "examined", who: person.id, looks: looksOf(game, person, body) });
}
