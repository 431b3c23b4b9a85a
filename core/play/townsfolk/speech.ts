/** Putting words in someone's mouth. */
import { entry } from "../../math/table.ts";
import { chooseLine, type Cue, type Line, markSaid } from "../../society/dialogue/choose.ts";
import type { Situation } from "../../society/dialogue/definitions.ts";
import { beliefOf, learn, tell } from "../../society/knowledge/beliefs.ts";
import { type Fact, factOf } from "../../society/knowledge/fact.ts";
import { fill, type Slots } from "../../society/knowledge/words.ts";
import { type Person, shortName } from "../../society/people/person.ts";
import { PARTY } from "../../society/society.ts";
import { type Game, heroOf } from "../game.ts";
import { sharedSlots } from "../quests/words.ts";
import { report } from "../report.ts";
import { applyOutcomes } from "../story/outcomes.ts";
import { occasionOf } from "./occasions.ts";
import { accessOf, trustOf } from "./trust.ts";

/** A line that has been spoken, with its slots filled. */
export interface Utterance {
  readonly line: Line;
  readonly text: string;
}

/** For something said to the party. */
export function cueFor(game: Game, speaker: Person, situation: Situation, about?: string): Cue {
  const [access, trust] = [accessOf(game, speaker), trustOf(game, speaker)];
  return { ...occasionOf(game, speaker), speaker, situation, access, trust, about };
}

/** A line's text with its slots filled. It changes nothing. */
export function wordsFor(game: Game, cue: Cue, text: string, slots: Slots = {}): string {
  const { speaker, town } = cue;
  const { content, census } = game;
  const { name, build } = heroOf(game);
  return fill(text, {
    me: shortName(speaker),
    name: speaker.name,
    trade: entry(content.trades, speaker.trade).name.toLowerCase(),
    town: entry(census.towns, town).name,
    hero: name,
    species: build.kind === "character"
      ? entry(content.species, build.species).name.replace(/-Folk$/, "").toLowerCase()
      : "",
    ...sharedSlots(cue, text),
    ...slots,
  });
}

/** The party hears the whole of a line. */
export function utter(game: Game, cue: Cue, line: Line, slots?: Slots): Utterance {
  markSaid(game, line);
  return { line, text: wordsFor(game, cue, line.text, slots) };
}

/** What comes of a line that has been heard: each fact that it grants is given to `impart`, and its outcomes happen. */
export function followThrough(game: Game, cue: Cue, { def }: Line, impart: (fact: Fact) => void): void {
  const { speaker, town } = cue;
  for (const fact of def.grants.map((id) => factOf(entry(game.content.facts, id)))) {
    if (def.lie && !beliefOf(game, speaker.id, fact)) learn(game, speaker.id, fact, "invented", town);
    impart(fact);
  }
  applyOutcomes(game, cue, `line ${def.id}`, def.outcomes);
}

/** Nothing, when no pack has a line for the cue. */
export function say(game: Game, cue: Cue, slots?: Slots): Utterance | undefined {
  const line = chooseLine(cue);
  return line && utter(game, cue, line, slots);
}

/** Has someone whom the party can hear call out to it. */
export function callOut(game: Game, speaker: Person, situation: Situation, slots?: Slots): void {
  const cue = cueFor(game, speaker, situation);
  const said = say(game, cue, slots);
  if (!said) return;
  report(game, { type: "spoke", who: speaker.id, text: said.text });
  followThrough(game, cue, said.line, (fact) => tell(game, speaker.id, PARTY, fact, cue));
}
