/** The answers to the predicate language's questions about the world. */
import { bindingIn, type Occasion } from "../../society/predicate.ts";
import type { WorldQuestion } from "../../society/world_question.ts";
import { calendar } from "../../world/clock.ts";
import { isUnderground } from "../../world/underground.ts";
import { whereabouts } from "../../world/whereabouts.ts";
import { tallyOf } from "../codex/tallies.ts";
import { isWithCompanion } from "../companions/state.ts";
import { partyLevel } from "../fights/difficulty.ts";
import { type Game, heroOf } from "../game.ts";
import { hasPaper } from "../papers/reading.ts";
import { askOfQuest, askOfRole } from "../quests/questions.ts";
import { isMounted } from "../roads/mounts.ts";
import { hasEnded } from "../scenes/endings.ts";
import { weatherHere } from "../sky/weather.ts";
import { isAtSpot } from "./spots.ts";

export function askWorld(game: Game, question: WorldQuestion, occasion: Occasion): boolean {
  const { at } = heroOf(game);
  switch (question.test) {
    case "weather_is":
      return question.among.includes(weatherHere(game));
    case "biome_is":
      return question.among.includes(game.ground.biomeAt(at.x, at.y).id);
    case "season_is":
      return question.among.includes(calendar(game.state.clock).season);
    case "danger_from":
      return whereabouts(game.ground, at).dangerZone >= question.from;
    case "level_from":
      return partyLevel(game) >= question.from;
    case "party_from":
      return game.state.party.length >= question.from;
    case "mounted":
      return isMounted(game);
    case "underground":
      return isUnderground(at);
    case "at":
      return isAtSpot(game, question.spot, question.within);
    case "has_paper":
      return hasPaper(game, question.paper);
    case "with_companion":
      return isWithCompanion(game, question.companion);
    case "ending":
      return hasEnded(game, question.among);
    case "tally":
      return tallyOf(game, question.of) >= question.from;
    case "quest":
      return askOfQuest(game, question);
    default: {
      const binding = bindingIn(occasion, question.role);
      return binding !== undefined && askOfRole(game, question, binding);
    }
  }
}
