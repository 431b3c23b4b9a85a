import { addTo } from "../../rules/items/bag.ts";
import type { Outcome } from "../../society/outcome.ts";
import { stir } from "../../society/people/minds.ts";
import { type Occasion, personIn } from "../../society/predicate.ts";
import { shiftStanding } from "../../society/standing.ts";
import { type Game, heroOf } from "../game.ts";

function bringAbout(game: Game, occasion: Occasion, source: string, outcome: Outcome): void {
  const { state } = game;
  switch (outcome.type) {
    case "flag":
      if (!state.society.flags.includes(outcome.flag)) state.society.flags.push(outcome.flag);
      return;
    case "stir": {
      const person = personIn(occasion, outcome.who);
      return person && stir(game, person, outcome);
    }
    case "standing":
      return void shiftStanding(game, source, { ...outcome, town: occasion.town });
    case "fangs":
      return void (state.fangs = Math.max(0, state.fangs + outcome.amount));
    case "give":
      return void addTo(heroOf(game).bag, { item: outcome.item }, outcome.count);
  }
}

/** `source` names what they came of, such as a group of lines. Its outcomes happen once. */
export function applyOutcomes(game: Game, occasion: Occasion, source: string, outcomes: readonly Outcome[]): void {
  if (outcomes.length === 0 || !shiftStanding(game, source, {})) return;
  outcomes.forEach((outcome, index) => bringAbout(game, occasion, `${source} ${index}`, outcome));
}
