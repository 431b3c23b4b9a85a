/** Someone who does not know says who might. They go by what they could know, and never by what is in another's head. */
import { entry } from "../../../math/table.ts";
import { workFact } from "../../../society/knowledge/background.ts";
import { backgroundKnownTo, type Known } from "../../../society/knowledge/beliefs.ts";
import { defOf } from "../../../society/knowledge/catalogue.ts";
import { slainIn, subjectsOf } from "../../../society/knowledge/subjects.ts";
import { introduce } from "../../../society/people/acquaintance.ts";
import type { Person } from "../../../society/people/person.ts";
import type { Game } from "../../game.ts";
import { knowledgeIn, wouldTell } from "../disclosure.ts";
import type { Sitting } from "../topic.ts";
import { impart, speak } from "../voice.ts";

export type IsApt = (known: Known) => boolean;

/** Those whom they are tied to, and then those whom the whole town knows for their posts. */
function circleOf({ game, person }: Sitting): Person[] {
  const tied = person.ties.flatMap((tie) => game.census.person(tie.with) ?? []);
  return [...tied, ...game.census.folkOf(person.town).residents.filter(({ tier }) => tier === 2)];
}

/** Whether anyone would expect someone to know a thing, from their life. What binds a story's cast is for it to reveal. */
function isExpectedOf(game: Game, other: Person, { fact }: Known): boolean {
  const { role, secrecy, known_by } = defOf(game, fact);
  if (secrecy !== "surface" || role === "secret") return false;
  return role ? other.tier !== 1 || fact.who === undefined : known_by > 0;
}

/** They name the first of some people who, for all that they know, is there to be asked. */
function nameOneOf(sitting: Sitting, people: readonly Person[], about?: string, except?: string): void {
  const { game, person } = sitting;
  const dead = knowledgeIn(sitting).map((known) => slainIn(game, known));
  const ruledOut = new Set([person.id, except, ...dead, ...game.state.society.away]);
  const other = people.find(({ id }) => !ruledOut.has(id));
  if (!other) return void speak(sitting, "dont_know", { about });
  const work = workFact(game, other);
  introduce(game, other);
  speak(sitting, "refer", { about, slots: { other: other.name } });
  if (work) impart(sitting, work);
}

/** To whoever told them something to the point, or else to someone whose life would teach it. Never to `except`. */
export function refer(sitting: Sitting, isApt: IsApt, about?: string, except?: string): void {
  const { game } = sitting;
  const sources = knowledgeIn(sitting).filter((known) => isApt(known) && wouldTell(sitting, known))
    .flatMap(({ belief }) => game.census.person(belief.from ?? "") ?? []);
  const likely = circleOf(sitting).filter((other) =>
    backgroundKnownTo(game, other).some((known) => isApt(known) && isExpectedOf(game, other, known))
  );
  nameOneOf(sitting, [...sources, ...likely], about, except);
}

/** Of a deed they have only the party's account, so they send it to the victim or to the watch. */
export function referOnDeed(sitting: Sitting, account: Known): void {
  const { game, person } = sitting;
  const isTownWatch = ({ trade }: Person) => entry(game.content.trades, trade).duty === "watch";
  const circle = circleOf(sitting);
  const victim = slainIn(game, account) ? undefined : subjectsOf(game, account).whom;
  const watch = isTownWatch(person) ? [] : circle.filter(isTownWatch);
  nameOneOf(sitting, [...circle.filter(({ id }) => id === victim), ...watch], account.fact.kind, account.belief.from);
}
