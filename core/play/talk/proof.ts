/** Which of the party's contradictions it has got to the bottom of. */
import { isHearsay, type Known } from "../../society/knowledge/beliefs.ts";
import { contradictionsAmong } from "../../society/knowledge/catalogue.ts";
import { subjectsOf } from "../../society/knowledge/subjects.ts";
import type { Game } from "../game.ts";
import { accuses } from "./disclosure.ts";

export interface Disputes {
  /** By fact, the others that cannot be so if it is. */
  readonly clashes: ReadonlyMap<string, ReadonlySet<string>>;
  readonly disproved: ReadonlySet<string>;
}

/** The party has made sure of it for itself, or whoever it is against has owned to it. */
function isProved(game: Game, known: Known): boolean {
  const { fact, fact: { who }, belief } = known;
  if (belief.how === "invented" || belief.how === "background") return false;
  if (!isHearsay(belief) && belief.certainty === 100) return true;
  return who !== undefined && accuses(game, known, who) &&
    (belief.from === who || !!game.state.talk.dealings[who]?.told.includes(fact.id));
}

export function disputesAmong(game: Game, known: readonly Known[]): Disputes {
  // Accounts that have lost their culprits cannot be seen to differ over them.
  const clashes = contradictionsAmong(game, known.map((one) => ({ ...one.fact, who: subjectsOf(game, one).who })));
  const disputed = known.filter(({ fact }) => clashes.get(fact.id)!.size > 0);
  const proved = new Set(disputed.filter((one) => isProved(game, one)).map(({ fact }) => fact.id));
  const losers = disputed.filter(({ fact, belief }) =>
    (isHearsay(belief) || belief.how === "background") && !proved.has(fact.id) &&
    !proved.isDisjointFrom(clashes.get(fact.id)!)
  );
  return { clashes, disproved: new Set(losers.map(({ fact }) => fact.id)) };
}
