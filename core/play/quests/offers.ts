/** The contracts that a town has going. They are drawn up only when the party asks. */
import type { Next } from "../../math/draws.ts";
import { mix, mixText, pickWeighted } from "../../math/hash.ts";
import { sequence, streamKey } from "../../math/seed.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { isSo } from "../../society/predicate.ts";
import { DAY } from "../../world/clock.ts";
import type { Game } from "../game.ts";
import { occasionIn } from "../townsfolk/occasions.ts";
import { wouldDeal } from "./casting/people.ts";
import { isUnspoilt, matchingLevel } from "./casting/places.ts";
import type { QuestDef } from "./content.ts";
import { beginOnTerms, hasRoomForContract } from "./progress.ts";
import { askOfRole } from "./questions.ts";
import { castOf, defOf, doneKey, MOST_CONTRACTS, type Offer, type Postings } from "./state.ts";
import { castawaysOf, isStranded, strand } from "./stranding.ts";
import { claimsOf, drawUp } from "./terms.ts";

/** How long a town's offers stand before others take their place. */
export const ROUND = 3 * DAY;
/** Besides those that are pinned, how many a round puts on the board, and how many more go by word of mouth. */
const DRAWN = { posted: 3, spoken: 2 };

/** Whether everything that an offer names is still as it was when it was drawn up, and nothing in hand has claimed it. */
function isOpen(game: Game, offer: Offer): boolean {
  const { state, census } = game;
  const claimed = claimsOf(game, state.quests.active);
  return castOf(game, offer).every(({ name: role, role: { is }, binding }) => {
    const { id } = binding;
    switch (is) {
      case "person": {
        const person = census.person(id);
        return person !== undefined && wouldDeal(game, person);
      }
      case "dungeon":
      case "cellar":
        return !claimed.has(id) && isUnspoilt(game, id);
      case "foes":
        return !claimed.has(id) && !askOfRole(game, { test: "beaten", role }, binding);
      case "site":
        return !claimed.has(id);
      default:
        return true;
    }
  }) && castawaysOf(game, offer).every((castaway) => isStranded(game, castaway));
}

function roundNow({ state }: Game): number {
  return Math.floor(state.clock / ROUND);
}

export function offersIn(game: Game, town: string): Offer[] {
  const postings = game.state.quests.postings[town];
  return postings?.round === roundNow(game) ? postings.offers.filter((offer) => isOpen(game, offer)) : [];
}

function isWanted(game: Game, { id, contract, when }: QuestDef, town: string): boolean {
  const { active, done } = game.state.quests;
  return contract !== undefined && (done[doneKey(id, town)] ?? 0) < (contract.most ?? Infinity) &&
    !active.some((quest) => quest.def === id && quest.town === town) && isSo(when, occasionIn(game, town));
}

function post(game: Game, postings: Postings, def: QuestDef, town: string, next: Next, isPosted: boolean): boolean {
  const terms = drawUp(game, def, town, next, [...game.state.quests.active, ...postings.offers]);
  if (!terms) return false;
  postings.offers.push({ ...terms, isPosted, isHeard: false });
  for (const castaway of castawaysOf(game, terms)) strand(game, castaway, (postings.round + 1) * ROUND);
  return true;
}

/** Brings a town's offers up to date. Within a round, only the pinned are made good. */
export function postOffers(game: Game, town: string): Offer[] {
  const { postings: all } = game.state.quests;
  const [round, level] = [roundNow(game), matchingLevel(game)];
  const [isNewRound, hasGrown] = [all[town]?.round !== round, all[town]?.level !== level];
  const kept = offersIn(game, town).filter((offer) => !hasGrown || !defOf(game, offer).contract?.pinned);
  for (const [id, old] of Object.entries(all)) if (old.round !== round) delete all[id];
  const postings = all[town] = { round, level, offers: kept };
  const next = sequence(mix(mixText(streamKey(game.world.seed, "contracts"), town), round));
  const wanted = [...game.content.quests.values()].filter((def) => isWanted(game, def, town));
  for (const def of wanted.filter(({ id, contract }) => contract?.pinned && !kept.some(({ def }) => def === id))) {
    post(game, postings, def, town, next, true);
  }
  const pool = isNewRound ? wanted.filter(({ contract }) => !contract?.pinned) : [];
  for (let made = 0; made < DRAWN.posted + DRAWN.spoken && pool.length > 0;) {
    const def = pickWeighted(next(), pool, ({ contract }) => contract!.weight)!;
    pool.splice(pool.indexOf(def), 1);
    if (post(game, postings, def, town, next, made < DRAWN.posted)) made++;
  }
  return postings.offers;
}

export function whyNotTake(game: Game): Refusal | undefined {
  return hasRoomForContract(game) ? undefined : refuse(`You have ${MOST_CONTRACTS} contracts in hand already.`);
}

export function take(game: Game, offer: Offer): void {
  const { isPosted: _posted, isHeard: _heard, ...terms } = offer;
  const postings = game.state.quests.postings[offer.town]!;
  postings.offers = postings.offers.filter((other) => other !== offer);
  beginOnTerms(game, terms);
}
