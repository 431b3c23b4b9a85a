/** "Any news?", and the town. */
import { entry } from "../../../math/table.ts";
import { plural } from "../../../rules/words.ts";
import { lifeOf } from "../../../society/dialogue/lives.ts";
import { authoredKnowledge } from "../../../society/knowledge/authored.ts";
import { knowledgeOf, type Known } from "../../../society/knowledge/beliefs.ts";
import { defOf } from "../../../society/knowledge/catalogue.ts";
import type { FactRole } from "../../../society/knowledge/fact.ts";
import { isNamed } from "../../../society/people/acquaintance.ts";
import { PARTY } from "../../../society/society.ts";
import { calendar } from "../../../world/clock.ts";
import type { Game } from "../../game.ts";
import { townAt } from "../../townsfolk/occasions.ts";
import { trustOf } from "../../townsfolk/trust.ts";
import { isDeed } from "../accounts.ts";
import { isGossip, isNewToParty, knowledgeIn, wouldTell } from "../disclosure.ts";
import { type Answered, RANKS, type Sitting, stockRank, type Topic } from "../topic.ts";
import { relate, remark, speak, speakOwn, withhold } from "../voice.ts";

/** How many pieces of news someone gives in a day. A post, and trust, each add one. */
const RATION = { close: 1, usual: 2, talkative: 3 };
const NEWS_PRICE = 2;
const SMALL_TALK: readonly (FactRole | undefined)[] = ["tie", "carrier", "town"];
/** Of what many have always known, only the facts under this heading are worth a price. */
const ADVICE = "Advice";

function givenToday({ game, past: { news } }: Sitting): number {
  return news.day === calendar(game.state.clock).day ? news.count : 0;
}

function rationOf({ game, person }: Sitting): number {
  const { personality, tier } = person;
  const own =
    RATION[personality.includes("close") ? "close" : personality.includes("talkative") ? "talkative" : "usual"];
  return own + Number(tier === 2) + Number(trustOf(game, person) !== "surface");
}

/** Someone with a story of their own tells that, and what has happened, but none of the gossip and tales that anyone has. */
function isOutOfCharacter({ game, person }: Sitting, { fact, belief }: Known): boolean {
  if (person.tier !== 1 || isDeed(fact)) return false;
  if (defOf(game, fact).role) return true;
  return belief.how === "background" &&
    !authoredKnowledge(game.content, person.id).some((own) => own.fact.id === fact.id);
}

/**
 * Who works where is never news. Nor is a tie between strangers, or small talk that the party has had in the same words
 * with other names.
 */
function isDull(game: Game, known: Known, heardKinds: ReadonlySet<string>): boolean {
  const { id, role } = defOf(game, known.fact);
  if (isGossip(game, known)) return false;
  const { who = "", whom = "" } = known.fact;
  if (role === "tie" && !isNamed(game, who) && !isNamed(game, whom)) return true;
  return role === "work" || SMALL_TALK.includes(role) && heardKinds.has(id);
}

/** Neither they nor the party are news, and nor is whom they know. */
function newsIn(sitting: Sitting): Known[] {
  const { game, person } = sitting;
  const heardKinds = new Set(knowledgeOf(game, PARTY).map(({ fact }) => fact.kind));
  return knowledgeIn(sitting)
    .filter((known) => {
      const { fact, fact: { who, whom } } = known;
      return who !== person.id && who !== PARTY && (whom !== person.id || isDeed(fact)) && isNewToParty(game, known) &&
        !isOutOfCharacter(sitting, known) && !isDull(game, known, heardKinds);
    });
}

function chargesForNews({ game, person }: Sitting): boolean {
  return person.motivation === "operator" && trustOf(game, person) === "surface";
}

/** A site, a secret, advice or fresh gossip. Nobody would pay twice who had been sold small talk or an old tale. */
function isWorthCoin(game: Game, known: Known): boolean {
  const { role, category, known_by, secrecy } = defOf(game, known.fact);
  if (role === "work" || SMALL_TALK.includes(role)) return false;
  const isCommonTale = !role && known_by > 0 && secrecy === "surface" && category !== ADVICE;
  return !isCommonTale || isGossip(game, known);
}

/** Coin counts as a tier of trust, so the best thing for sale may be a secret. */
function bestForSale(sitting: Sitting, news: readonly Known[]): Known | undefined {
  return news.find((known) => isWorthCoin(sitting.game, known) && wouldTell(sitting, known, 1));
}

function giveNews(sitting: Sitting): Answered {
  const { game, past } = sitting;
  const news = newsIn(sitting);
  if (chargesForNews(sitting) && bestForSale(sitting, news)) {
    past.sells = true;
    return remark(sitting, "aside", `They have news, and want ${plural(NEWS_PRICE, "fang")} for it.`);
  }
  const count = givenToday(sitting);
  const best = count < rationOf(sitting) ? news.find((known) => wouldTell(sitting, known)) : undefined;
  if (!best) return news.some((one) => !wouldTell(sitting, one)) ? withhold(sitting) : void speak(sitting, "no_news");
  // Something smaller would be an odd answer from someone with the talk of the town on their tongue.
  if (count > 0 && best !== news[0] && isGossip(game, news[0]!)) return withhold(sitting);
  past.news = { day: calendar(game.state.clock).day, count: count + 1 };
  relate(sitting, best);
  return "again";
}

function news(sitting: Sitting): Topic {
  const [prompt, rank] = givenToday(sitting) > 0 ? ["Anything else?", RANKS.moreNews] : ["Any news?", RANKS.news];
  return { id: "news", kind: "news", prompt, rank, lasting: true, answer: () => giveNews(sitting) };
}

function boughtNews(sitting: Sitting): Topic {
  const { state } = sitting.game;
  return {
    id: "buy_news",
    kind: "news",
    prompt: "I will pay for news.",
    rank: RANKS.news,
    lasting: true,
    cost: NEWS_PRICE,
    refused: state.fangs < NEWS_PRICE ? "You cannot afford it." : undefined,
    answer(): Answered {
      const best = bestForSale(sitting, newsIn(sitting));
      if (!best) return void speak(sitting, "no_news");
      state.fangs -= NEWS_PRICE;
      relate(sitting, best);
      return "again";
    },
  };
}

function town(sitting: Sitting): Topic {
  const { game } = sitting;
  const { id, name } = entry(game.census.towns, townAt(game));
  return {
    id: `town ${id}`,
    kind: "town",
    prompt: `What is ${name} like?`,
    rank: stockRank(sitting, "town", RANKS.town),
    answer(): void {
      const life = sitting.person.town === id && lifeOf(game, sitting.person);
      if (life) return speakOwn(sitting, "town", life.says_town);
      speak(sitting, "town");
      const local = newsIn(sitting).find((known) => {
        const { role } = defOf(game, known.fact);
        return known.fact.town === id && (!role && !known.fact.who || role === "town") && wouldTell(sitting, known);
      });
      if (local) relate(sitting, local);
    },
  };
}

export function newsTopics(sitting: Sitting): Topic[] {
  return [sitting.past.sells && chargesForNews(sitting) ? boughtNews(sitting) : news(sitting), town(sitting)];
}
