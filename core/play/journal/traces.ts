/** Stories held against the party, followed back as far as it has asked. */
import type { Way } from "../../society/knowledge/fact.ts";
import { factText } from "../../society/knowledge/words.ts";
import { PARTY } from "../../society/society.ts";
import type { Game } from "../game.ts";
import { partyVoice, tracedChain, tracedFacts } from "../talk/accounts.ts";
import type { TracedLink } from "../talk/state.ts";

export interface Link {
  /** A person's id, or `PARTY`. */
  readonly who: string;
  /** How, when and in what settlement they say that they came by it, once they have been asked. */
  readonly answer?: { readonly how: Way; readonly since: number; readonly town: string };
}

export interface Trace {
  readonly text: string;
  /** From the accuser back. */
  readonly links: readonly Link[];
  /** The id of whom to ask next, unless the source has been reached. */
  readonly next?: string;
}

function linksFrom(game: Game, who: string, answers: readonly TracedLink[]): Link[] {
  const given = answers.find((answer) => answer.who === who);
  if (!given) return [{ who }];
  const { how, since, town, from } = given;
  const answer = { how, since, town: game.census.towns.get(town)?.name ?? "" };
  return [{ who, answer }, ...from ? linksFrom(game, from, answers.filter((other) => other !== given)) : []];
}

/** One for each accuser whom nobody else has named, the latest story first. */
export function tracesOf(game: Game): Trace[] {
  return tracedFacts(game).toReversed().flatMap((fact) => {
    const answers = tracedChain(game, fact.id);
    const text = factText(game, fact, partyVoice(game, fact));
    return answers.filter(({ who }) => !answers.some(({ from }) => from === who)).map(({ who }) => {
      const links = linksFrom(game, who, answers);
      const last = links.at(-1)!;
      return { text, links, next: last.answer || last.who === PARTY ? undefined : last.who };
    });
  });
}
