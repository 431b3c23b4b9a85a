/** Making a wrong good to the one who suffered it. */
import { capitalised } from "../../../rules/words.ts";
import { hush, knowledgeOf } from "../../../society/knowledge/beliefs.ts";
import { defOf } from "../../../society/knowledge/catalogue.ts";
import type { Fact } from "../../../society/knowledge/fact.ts";
import { factTopic } from "../../../society/knowledge/words.ts";
import { stir } from "../../../society/people/minds.ts";
import { PARTY } from "../../../society/society.ts";
import { isMisdeed, partyVoice } from "../accounts.ts";
import { RANKS, type Sitting, type Topic } from "../topic.ts";
import { speak } from "../voice.ts";

const LEAST_AMENDS = 2;
/** The regard that comes back for each point of the deed's ill repute. A victim lost 2, so some of it stays lost. */
const MENDED = 1.5;

function amendsId({ id }: Fact): string {
  return `amends ${id}`;
}

/** What they know that the party has done to them, and has not made good. */
export function wrongsOf({ game, person, past }: Sitting): Fact[] {
  return knowledgeOf(game, person.id).flatMap(({ fact, belief }) =>
    fact.who === PARTY && fact.whom === person.id && isMisdeed(game, fact) && belief.hush !== "doubting" &&
      !past.tried[amendsId(fact)]
      ? [fact]
      : []
  );
}

/** It costs the worth of what was taken, or else what the law would ask. */
function amendsFor(sitting: Sitting, fact: Fact): Topic {
  const { game, game: { state }, person, past } = sitting;
  const { fine, reputation } = defOf(game, fact);
  const cost = Math.max(LEAST_AMENDS, fact.worth ?? fine);
  return {
    id: amendsId(fact),
    kind: "hush",
    prompt: "I wronged you. Let me make it good.",
    subject: capitalised(factTopic(game, fact, partyVoice(game, fact))),
    rank: RANKS.amends,
    fact,
    cost,
    refused: state.fangs < cost ? "You cannot afford it." : undefined,
    answer(): void {
      state.fangs -= cost;
      past.tried[amendsId(fact)] = true;
      hush(game, person.id, fact, "paid");
      stir(game, person, { regard: Math.round(-MENDED * reputation) });
      speak(sitting, "appeased", { about: fact.kind });
    },
  };
}

/** Only for what they have charged the party with to its face. */
export function amends(sitting: Sitting): Topic[] {
  return wrongsOf(sitting).filter(({ id }) => sitting.past.told.includes(id)).map((fact) => amendsFor(sitting, fact));
}
