/** A Nobody whom the party keeps visiting becomes somebody. */
import { stir } from "../../society/people/minds.ts";
import { dormantIn } from "../../society/people/parts.ts";
import type { Person } from "../../society/people/person.ts";
import { familiarityOf } from "../../society/story.ts";
import { calendar } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { accessOf } from "../townsfolk/trust.ts";
import { reviewArc } from "./friends.ts";

/** Together they come to real trust at `recognised`, and to secret trust at `invested`. */
const REGARD = { noticed: 8, recognised: 12, known: 15, invested: 20 };

function wake(game: Game, person: Person): void {
  const woken: Person = { ...person, ...dormantIn(game, person), tier: person.tier === 1 ? 1 : 2 };
  game.census.replace(woken);
  // The party may know their secret already.
  reviewArc(game, woken);
  if (game.content.people.has(person.id)) delete game.state.story.gauges[person.id];
}

/** Returns whether it was the day's first talk with them. */
export function countVisit(game: Game, person: Person): boolean {
  const { visits } = game.state.story;
  const { day } = calendar(game.state.clock);
  const { days = 0, lastDay = 0 } = visits[person.id] ?? {};
  if (lastDay === day || accessOf(game, person) === "hostile") return false;
  const before = familiarityOf(game, person.id);
  visits[person.id] = { days: days + Number(person.pattern === "nobody"), lastDay: day };
  const stage = familiarityOf(game, person.id);
  if (stage === before || stage === "nobody") return true;
  stir(game, person, { regard: REGARD[stage] });
  report(game, { type: "grew_familiar", who: person.id, stage });
  if (stage === "invested") wake(game, person);
  return true;
}
