/** Someone who has something to tell goes and finds the other, and tells it face to face. */
import { distance } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { canSee } from "../../rules/scene.ts";
import { beliefOf, tell } from "../../society/knowledge/beliefs.ts";
import { factOf } from "../../society/knowledge/fact.ts";
import { sendTo } from "../../society/people/detours.ts";
import { trustBetween } from "../../society/people/person.ts";
import { isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import type { Errand } from "../../society/story.ts";
import { MINUTE } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { partySees } from "../surroundings/perception.ts";

const SPEAKING_TILES = 2;
const STAY = 3 * MINUTE;

/** Returns whether it is over, told or not. */
function run(game: Game, errand: Errand): boolean {
  const { census, content, ground, state } = game;
  const [teller, hearer] = [errand.who, errand.whom].map((id) => isAtLarge(game, id) && census.person(id));
  const fact = factOf(entry(content.facts, errand.fact));
  if (!teller || !hearer || !beliefOf(game, teller.id, fact)) return true;
  const [from, to] = [whereIs(game, teller), whereIs(game, hearer)];
  const isBusy = [from, to].some(({ person, activity }) =>
    activity === "sleeping" || Object.hasOwn(state.creatures, person.id)
  );
  if (isBusy) return false;
  if (distance(from.at, to.at) <= SPEAKING_TILES && canSee(ground, from.at, to.at)) {
    const trust = trustBetween(hearer, teller);
    tell(game, teller.id, hearer.id, fact, { town: hearer.town, trust });
    const isSeen = partySees(game, from.at) && partySees(game, to.at);
    if (isSeen) report(game, { type: "took_aside", who: teller.id, whom: hearer.id });
    return true;
  }
  const isFree = (state.society.detours[teller.id]?.until ?? 0) <= state.clock;
  if (isFree && !to.walking) sendTo(game, teller, to.at, "visiting", STAY);
  return false;
}

export function runErrands(game: Game): void {
  const { errands } = game.state.story;
  for (const errand of [...errands]) if (run(game, errand)) errands.splice(errands.indexOf(errand), 1);
}
