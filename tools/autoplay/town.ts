/** A visit to a town: hiring, the notice board, the shops and a bed. */
import { distance } from "../../core/math/grid.ts";
import { observeBoard, observeDestinations, observeRecruits } from "../../core/mod.ts";
import { HIRING_HALLS } from "../../core/play/townsfolk/inns.ts";
import { MAX_PARTY } from "../../core/play/party/enlisting.ts";
import { trade } from "./gear.ts";
import { contractsOf, isShunned, mayHire, mayTry, type Turn, walk, type Wishes } from "./mind.ts";

const MOST_IN_HAND = 3;
const WALKS_EACH = 2;

function* atBoard(turn: Turn): Wishes {
  const { game, view, mind, level } = turn;
  const board = observeBoard(game);
  if (!board) return;
  if (mayTry(mind, `read ${mind.visits} ${view.quests.active.length}`, 1)) yield { type: "read_board" };
  for (const { id } of board.ready) yield { type: "hand_in", quest: id };
  if (contractsOf(turn).length >= MOST_IN_HAND) return;
  for (const { id, needs, level: suited = 1, difficulty } of board.offers) {
    // It does not gather.
    if (!needs.includes("goods") && suited <= level && difficulty !== "deadly" && !isShunned(turn, id)) {
      yield { type: "take_contract", offer: id };
    }
  }
}

export function* inTown(turn: Turn, needsBed: boolean, wantsWork: boolean): Wishes {
  const { game, view, mind } = turn;
  const town = game.ground.settlementAt(view.hero.at.x, view.hero.at.y)?.id;
  if (town && town !== mind.town) mind.visits++;
  mind.town = town;
  if (!town) return;
  for (const { id } of observeRecruits(game) ?? []) yield { type: "hire", recruit: id };
  if (needsBed) yield { type: "rest", kind: "inn" };
  yield* trade(turn);
  if (wantsWork) yield* atBoard(turn);
  const venues = observeDestinations(game)?.venues ?? [];
  const inn = venues.find(({ purpose }) => purpose === "inn") ??
    venues.find(({ purpose }) => HIRING_HALLS.includes(purpose));
  const seeksCompany = mind.story !== undefined && view.party.length < MAX_PARTY;
  const calls = [
    // A companion may be waiting at the temple or the inn, and asks no fee.
    ...venues.filter(({ purpose }) => seeksCompany && purpose === "temple"),
    ...inn && (mayHire(turn) || needsBed || seeksCompany) ? [{ ...inn, id: `inn ${mayHire(turn)} ${needsBed}` }] : [],
    ...venues.filter(({ id }) => wantsWork && id === "board"),
    ...venues.filter(({ hours }) => hours),
  ];
  for (const { id, at } of calls) {
    const errand = `${id} ${mind.visits}`;
    if (distance(at, view.hero.at) <= Number(id === "board")) mind.tries.set(errand, WALKS_EACH);
    if (mayTry(mind, errand, WALKS_EACH)) yield* walk(turn, at);
  }
}
