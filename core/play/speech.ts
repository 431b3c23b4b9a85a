/** Putting words in someone's mouth. */
import { entry } from "../math/table.ts";
import { chooseLine, type Cue, type Line, markSaid } from "../society/dialogue/choose.ts";
import type { Situation } from "../society/dialogue/definitions.ts";
import { fill, type Slots } from "../society/knowledge/words.ts";
import { type Person, shortName } from "../society/people/person.ts";
import { type Game, heroOf } from "./game.ts";
import { accessOf, occasionOf, trustOf } from "./people.ts";
import { report } from "./report.ts";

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

export function utter(game: Game, { speaker, town }: Cue, line: Line, slots: Slots = {}): Utterance {
  const { content, census } = game;
  const { name, build } = heroOf(game);
  markSaid(game, line);
  const text = fill(line.text, {
    me: shortName(speaker),
    name: speaker.name,
    trade: entry(content.trades, speaker.trade).name.toLowerCase(),
    town: entry(census.towns, town).name,
    hero: name,
    species: build.kind === "character"
      ? entry(content.species, build.species).name.replace(/-Folk$/, "").toLowerCase()
      : "",
    ...slots,
  });
  return { line, text };
}

/** Nothing, when no pack has a line for the cue. */
export function say(game: Game, cue: Cue, slots?: Slots): Utterance | undefined {
  const line = chooseLine(cue);
  return line && utter(game, cue, line, slots);
}

/** Has someone whom the party can hear call out to it. */
export function callOut(game: Game, speaker: Person, situation: Situation, slots?: Slots): void {
  const said = say(game, cueFor(game, speaker, situation), slots);
  if (said) report(game, { type: "spoke", who: speaker.id, text: said.text });
}
