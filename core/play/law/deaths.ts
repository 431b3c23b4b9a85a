/** What follows a killing: the finding of the body, and the grief of those who hear. */
import { around } from "../../math/grid.ts";
import { compareIds } from "../../math/scalar.ts";
import { beliefOf, type Known, learn, type Learning } from "../../society/knowledge/beliefs.ts";
import { defOf } from "../../society/knowledge/catalogue.ts";
import { blaming, type Fact } from "../../society/knowledge/fact.ts";
import { peopleIn } from "../../society/people/crowd.ts";
import { stir } from "../../society/people/minds.ts";
import type { Person, TieKind } from "../../society/people/person.ts";
import { isAsleep } from "../../society/people/whereabouts.ts";
import { PARTY } from "../../society/society.ts";
import { DAY, MINUTE } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { townAt } from "../townsfolk/occasions.ts";
import type { Corpse } from "./state.ts";
import { factById } from "./watch.ts";
import { makesOut, NOTICE_TILES } from "./witnesses.ts";

export const FAMILY: readonly TieKind[] = ["partner", "kin"];
/** What the news of a death does to someone with a tie to the dead. The regard is lost only to a party that is blamed. */
const GRIEF = { family: { stress: 60, regard: -80 }, other: { stress: 25, regard: -30 } };
/** How long a body lies if nobody comes by, and once somebody has. */
const LYING_SECONDS = { unfound: 7 * DAY, found: 30 * MINUTE };
const FINDING_STRESS = 20;
const MOST_BODIES = 20;

/** Every account of a deed that someone believes, whoever it blames, in the order that they had them. */
function accountsOf(game: Game, { id }: Person, { matter }: Fact): Known[] {
  return Object.values(game.state.society.news).flatMap(({ fact }) => {
    const belief = fact.matter === matter && beliefOf(game, id, fact);
    return belief ? [{ fact, belief }] : [];
  }).sort((a, b) => a.belief.since - b.belief.since || compareIds(a.fact.id, b.fact.id));
}

export function leaveBody({ state: { law, clock } }: Game, killing: Fact): void {
  law.bodies = [...law.bodies, { fact: killing.id, until: clock + LYING_SECONDS.unfound }].slice(-MOST_BODIES);
}

/** Returns whether it still lies there. */
function comeUpon(game: Game, body: Corpse): boolean {
  const { clock } = game.state;
  const killing = factById(game, body.fact);
  if (!killing?.at || clock >= body.until) return false;
  for (const passer of peopleIn(game, around(killing.at, NOTICE_TILES.light))) {
    if (isAsleep(passer) || !makesOut(game, passer.at, killing.at)) continue;
    body.until = Math.min(body.until, clock + LYING_SECONDS.found);
    if (accountsOf(game, passer.person, killing).length > 0) continue;
    learn(game, passer.person.id, blaming(killing, undefined), "saw", townAt(game, killing.at));
    stir(game, passer.person, { stress: FINDING_STRESS });
  }
  return true;
}

/** Whoever sees a body learns that its owner was killed, but not by whom. */
export function findBodies(game: Game): void {
  const { law } = game.state;
  if (law.bodies.length > 0) law.bodies = law.bodies.filter((body) => comeUpon(game, body));
}

/** A death is a blow once, however many accounts of it they hear. */
export function grieve(game: Game, person: Person, { fact, isNew }: Learning): void {
  const tie = isNew && defOf(game, fact).role === "killing" && person.ties.find((tie) => tie.with === fact.whom);
  if (!tie || tie.kind === "rival") return;
  const { stress, regard } = GRIEF[FAMILY.includes(tie.kind) ? "family" : "other"];
  const isFirst = accountsOf(game, person, fact)[0]?.fact.id === fact.id;
  stir(game, person, { stress: isFirst ? stress : 0, regard: fact.who === PARTY ? regard : 0 });
}
