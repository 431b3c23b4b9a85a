import { entry } from "../../math/table.ts";
import { workFact } from "../../society/knowledge/background.ts";
import { learn, tell } from "../../society/knowledge/beliefs.ts";
import { factOf } from "../../society/knowledge/fact.ts";
import type { Outcome } from "../../society/outcome.ts";
import { introduce } from "../../society/people/acquaintance.ts";
import { routineFrom, TAKEN_UP_ROUTINE } from "../../society/people/authored.ts";
import { stir } from "../../society/people/minds.ts";
import { shiftGauge } from "../../society/people/parts.ts";
import type { Person } from "../../society/people/person.ts";
import { bindingIn, type Occasion, personIn } from "../../society/predicate.ts";
import { PARTY } from "../../society/society.ts";
import { shiftStanding } from "../../society/standing.ts";
import { recruit } from "../companions/joining.ts";
import type { Game } from "../game.ts";
import { givePaper } from "../papers/reading.ts";
import { postBand } from "../quests/bands.ts";
import { callFor, owe } from "../quests/owing.ts";
import { reachEnding } from "../scenes/endings.ts";
import { trustOf } from "../townsfolk/trust.ts";
import { meetFortune } from "./fortunes.ts";
import { haveItOut } from "./friends.ts";

/** Quests and companions bring outcomes of their own. Past this depth they wait their turn, so no chain is too long. */
const MAX_DEPTH = 16;

let depth = 0;

function changeRoutine({ content, census, state: { story } }: Game, person: Person, name: string): void {
  const def = entry(content.people, person.id);
  const { settlement, plan } = census.folkOf(person.town);
  const stops = Object.hasOwn(def.other_routines, name) ? def.other_routines[name]! : def.routine;
  census.replace({ ...person, routine: routineFrom(content, settlement, plan, def, stops) });
  story.takenUp = story.takenUp.filter((id) => id !== person.id);
  if (name === TAKEN_UP_ROUTINE) story.takenUp.push(person.id);
}

function passOn(game: Game, occasion: Occasion, { who, whom, fact }: Extract<Outcome, { type: "tell" }>): void {
  const [teller, hearer] = [personIn(occasion, who), personIn(occasion, whom)];
  if (!hearer) return;
  if (teller) game.state.story.errands.push({ who: teller.id, whom: hearer.id, fact });
  else if (who === "party") {
    const telling = { town: occasion.town, trust: trustOf(game, hearer) };
    tell(game, PARTY, hearer.id, factOf(entry(game.content.facts, fact)), telling);
  }
}

/** The party learns someone's name, and where they work if the speaker knows. */
function putOnto(game: Game, { speaker, town }: Occasion, person: Person): void {
  const work = workFact(game, person);
  introduce(game, person);
  if (speaker && work) tell(game, speaker.id, PARTY, work, { town, trust: trustOf(game, speaker) });
}

function befall(
  game: Game,
  occasion: Occasion,
  person: Person,
  outcome: Exclude<Extract<Outcome, { who: string }>, { type: "tell" }>,
): void {
  const { gone, society: { away } } = game.state;
  switch (outcome.type) {
    case "stir":
      return stir(game, person, outcome);
    case "routine":
      return changeRoutine(game, person, outcome.routine);
    case "die":
      return void (gone.includes(person.id) || gone.push(person.id));
    case "leave":
      return void (away.includes(person.id) || away.push(person.id));
    case "arrive":
      return void (away.includes(person.id) && away.splice(away.indexOf(person.id), 1));
    case "introduce":
      return putOnto(game, occasion, person);
    case "confront":
      return haveItOut(game, person);
    default:
      return shiftGauge(game, person, outcome.type, outcome.amount);
  }
}

function bringAbout(game: Game, occasion: Occasion, source: string, outcome: Outcome): void {
  const { state } = game;
  switch (outcome.type) {
    case "flag":
      if (!state.society.flags.includes(outcome.flag)) state.society.flags.push(outcome.flag);
      return;
    case "standing":
      return void shiftStanding(game, source, { ...outcome, town: occasion.town });
    case "quest":
      return (depth < MAX_DEPTH ? callFor : owe)(game, outcome.quest, occasion.town);
    case "learn":
      return void learn(game, PARTY, factOf(entry(game.content.facts, outcome.fact)), outcome.how, occasion.town);
    case "post_foes": {
      const band = bindingIn(occasion, outcome.role);
      return band && postBand(game, band);
    }
    case "ending":
      return reachEnding(game, outcome.ending, occasion);
    case "paper":
      return givePaper(game, outcome.paper);
    case "join":
      return recruit(game, outcome.companion, depth >= MAX_DEPTH);
    case "tell":
      return passOn(game, occasion, outcome);
    default: {
      if (!("who" in outcome)) return meetFortune(game, outcome);
      const person = personIn(occasion, outcome.who);
      return person && befall(game, occasion, person, outcome);
    }
  }
}

/** For what may happen again. A `standing` among them still counts once for each `source`. */
export function bringAllAbout(game: Game, occasion: Occasion, source: string, outcomes: readonly Outcome[]): void {
  depth++;
  try {
    outcomes.forEach((outcome, index) => bringAbout(game, occasion, `${source} ${index}`, outcome));
  } finally {
    depth--;
  }
}

/** `source` names what they came of, such as a group of lines. Its outcomes happen once. */
export function applyOutcomes(game: Game, occasion: Occasion, source: string, outcomes: readonly Outcome[]): void {
  if (outcomes.length > 0 && shiftStanding(game, source, {})) bringAllAbout(game, occasion, source, outcomes);
}
