/** Writing down what the party learns. */
import { capitalised } from "../../rules/words.ts";
import { isHearsay, type Learning } from "../../society/knowledge/beliefs.ts";
import { subjectsOf } from "../../society/knowledge/subjects.ts";
import { factText, factTopic } from "../../society/knowledge/words.ts";
import { PARTY } from "../../society/society.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";
import { enter } from "./acquaintances.ts";
import { markLead } from "./leads.ts";
import { markUnread, MOST_FACTS } from "./state.ts";
import { sourceOf, tellerOf } from "./words.ts";

/** A fact whose words are in this many of the log's last lines has just been shown. */
const FRESH_LINES = 3;

function writeDown(game: Game, id: string): void {
  const { facts } = game.state.journal;
  if (facts.includes(id)) facts.splice(facts.indexOf(id), 1);
  // Only a fact with no role has the id of its entry.
  if (facts.length >= MOST_FACTS) facts.splice(Math.max(0, facts.findIndex((old) => !game.content.facts.has(old))), 1);
  facts.push(id);
  markUnread(game, id);
}

export function noteLearning(game: Game, learning: Learning): void {
  if (learning.who !== PARTY) return;
  const { fact, belief, isNew } = learning;
  const { log } = game.state;
  writeDown(game, fact.id);
  const { who, whom, town = belief.town, site } = subjectsOf(game, learning);
  for (const id of [who, whom]) enter(game, id, town);
  enter(game, tellerOf(game, learning)?.id, belief.town);
  const isMarked = site !== undefined && belief.how !== "invented" && markLead(game, site, belief.certainty);
  // What the hero has always known is no news.
  if (belief.how === "background") return;

  const text = factText(game, fact, belief);
  const wasSaid = isHearsay(belief) || belief.how === "invented";
  const wasShown = wasSaid || log.slice(-FRESH_LINES).some((line) => line.text.includes(text));
  report(game, {
    type: "noted",
    fact: fact.id,
    text: wasShown ? `${capitalised(factTopic(game, fact, belief))}.` : text,
    source: sourceOf(game, learning),
    certainty: belief.how === "invented" ? undefined : belief.certainty,
    isNew,
    isMarked,
  });
}
