/** Someone who does not know says who might. */
import { workFact } from "../../../society/knowledge/background.ts";
import { knowledgeOf } from "../../../society/knowledge/beliefs.ts";
import type { Fact } from "../../../society/knowledge/fact.ts";
import { introduce } from "../../../society/people/acquaintance.ts";
import type { Person } from "../../../society/people/person.ts";
import { isAtLarge } from "../../../society/people/whereabouts.ts";
import { isAgainst } from "../disclosure.ts";
import type { Sitting } from "../topic.ts";
import { impart, speak } from "../voice.ts";

/** Those whom they are tied to, and then those whom the whole town knows for their posts. */
function circleOf({ game, person }: Sitting): Person[] {
  const tied = person.ties.flatMap((tie) => game.census.person(tie.with) ?? []);
  const posted = game.census.folkOf(person.town).residents.filter(({ tier }) => tier === 2);
  return [...tied, ...posted].filter(({ id }) => id !== person.id && isAtLarge(game, id));
}

/** They name someone, other than `except`, who does know something to the point that is not against themselves. */
export function refer(sitting: Sitting, isApt: (fact: Fact) => boolean, about?: string, except?: string): void {
  const { game } = sitting;
  const other = circleOf(sitting).find(({ id }) =>
    id !== except && knowledgeOf(game, id).some(({ fact }) => isApt(fact) && !isAgainst(game, fact, id))
  );
  if (!other) return void speak(sitting, "dont_know", { about });
  const work = workFact(game, other);
  introduce(game, other);
  speak(sitting, "refer", { about, slots: { other: other.name } });
  if (work) impart(sitting, work);
}
