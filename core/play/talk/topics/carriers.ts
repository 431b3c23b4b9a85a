/** Asking who will be next to take the town's news down the road. */
import { entry } from "../../../math/table.ts";
import type { Known } from "../../../society/knowledge/beliefs.ts";
import { defOf } from "../../../society/knowledge/catalogue.ts";
import { runsOf } from "../../../society/people/runs.ts";
import { isSettled } from "../../../society/standing.ts";
import { townAt } from "../../townsfolk/occasions.ts";
import { isMisdeed } from "../accounts.ts";
import { knowledgeIn, wouldTell } from "../disclosure.ts";
import { type Answered, RANKS, type Sitting, type Topic } from "../topic.ts";
import { relate, withhold } from "../voice.ts";
import { refer } from "./referral.ts";

const MOST_NAMED = 2;

/** When the carrier that a fact is about next sets out from this town, if it is about one who does. */
function departureIn({ game }: Sitting, { fact }: Known): number | undefined {
  const carrier = defOf(game, fact).role === "carrier" && game.census.person(fact.who ?? "");
  if (!carrier) return undefined;
  const { name } = entry(game.census.towns, townAt(game));
  return runsOf(game, carrier).find(({ from, leaves }) => from === name && leaves > game.state.clock)?.leaves;
}

function nameCarriers(sitting: Sitting): Answered {
  const isApt = (known: Known) => departureIn(sitting, known) !== undefined;
  const apt = knowledgeIn(sitting).filter(isApt);
  if (apt.length === 0) return refer(sitting, isApt);
  const willing = apt.filter((known) => wouldTell(sitting, known))
    .sort((a, b) => departureIn(sitting, a)! - departureIn(sitting, b)!);
  if (willing.length === 0) return withhold(sitting);
  for (const known of willing.slice(0, MOST_NAMED)) relate(sitting, known);
}

/** It is on show while the party has news to outrun. */
export function carriersTopic(sitting: Sitting, partyKnows: readonly Known[]): Topic {
  const { game } = sitting;
  const town = townAt(game);
  const isPressing = partyKnows.some(({ fact, belief }) =>
    belief.how === "did" && fact.town === town && isMisdeed(game, fact) && !isSettled(game, fact)
  );
  return {
    id: `carriers ${town}`,
    kind: "town",
    prompt: "Who is taking the road?",
    rank: isPressing ? RANKS.carriers : 0,
    answer: () => nameCarriers(sitting),
  };
}
