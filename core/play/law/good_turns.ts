/** A kindness that a story has the party do. A witness runs to tell a stranger of it, who comes to see the party. */
import { distance, type Point } from "../../math/grid.ts";
import { compareIds } from "../../math/scalar.ts";
import type { Table } from "../../math/table.ts";
import { canSee } from "../../rules/scene.ts";
import { beliefOf, tell } from "../../society/knowledge/beliefs.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import { isNamed } from "../../society/people/acquaintance.ts";
import { sendAlong, sendTo } from "../../society/people/detours.ts";
import type { Person } from "../../society/people/person.ts";
import { isAtLarge, whereIs } from "../../society/people/whereabouts.ts";
import { isSo, type SocialPredicate } from "../../society/predicate.ts";
import type { TownSpot } from "../../society/world_question.ts";
import { HOUR, MINUTE } from "../../world/clock.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { locateSpot } from "../story/spots.ts";
import { partySees } from "../surroundings/perception.ts";
import { occasionOf, townAt } from "../townsfolk/occasions.ts";
import { REACH_TILES } from "../townsfolk/reach.ts";
import { callOut } from "../townsfolk/speech.ts";
import { commitDeed } from "./deeds.ts";
import type { Tiding } from "./state.ts";
import { factById, isFree, isWatch, RUNNING_PACE } from "./watch.ts";

export interface GoodTurnDef {
  readonly id: string;
  /** It is done once, where the hero stands as this first holds. */
  readonly when: SocialPredicate;
  /** An entry of `facts` with the role `kindness`. */
  readonly fact: string;
  /** It is told to the stranger nearest to this, so it should be on the party's way. */
  readonly told_at: TownSpot;
}

export interface LawContent {
  readonly good_turns: Table<GoodTurnDef>;
}

const PATIENCE_SECONDS = HOUR;
/** How long either of them stays where they were going. */
const STAY_SECONDS = 5 * MINUTE;
/** Someone who has been told goes no further than this to find the party. */
const SEEKING_TILES = 30;

function isAvailable(game: Game, person: Person): boolean {
  return isAtLarge(game, person.id) && !Object.hasOwn(game.state.creatures, person.id) && isFree(game, person);
}

/** Authored people have their own places to be, and so has the watch. */
function nearestTo(game: Game, to: Point, suits: (person: Person) => boolean): Person | undefined {
  return game.census.folkOf(townAt(game)).residents
    .filter((person) => !game.content.people.has(person.id) && !isWatch(game, person) && isAvailable(game, person))
    .filter(suits).map((person) => ({ person, tiles: distance(whereIs(game, person).at, to) }))
    .sort((a, b) => a.tiles - b.tiles || compareIds(a.person.id, b.person.id))[0]?.person;
}

function doGoodTurn(game: Game, { fact: kind, told_at }: GoodTurnDef): Tiding | null {
  const [fact, spot] = [commitDeed(game, { role: "kindness", kind }), locateSpot(game, told_at)?.at];
  if (!fact || !spot) return null;
  const saw = ({ id }: Person) => beliefOf(game, id, fact) !== undefined;
  const teller = nearestTo(game, spot, saw);
  const hearer = nearestTo(game, spot, (one) => !saw(one) && !isNamed(game, one.id) && !whereIs(game, one).walking);
  if (!teller || !hearer) return null;
  report(game, { type: "hurried_off", who: teller.id });
  sendTo(game, teller, whereIs(game, hearer).at, "visiting", STAY_SECONDS, RUNNING_PACE);
  return {
    fact: fact.id,
    teller: teller.id,
    hearer: hearer.id,
    hailed: false,
    until: game.state.clock + PATIENCE_SECONDS,
  };
}

/** Returns whether they are there already, and otherwise has them hurry there. */
function comeUpTo(game: Game, person: Person, goal: Point): boolean {
  const { at } = whereIs(game, person);
  if (distance(at, goal) <= REACH_TILES && canSee(game.ground, at, goal)) return true;
  const detour = game.state.society.detours[person.id];
  const isOnTheWay = detour && game.state.clock < detour.until && distance(detour.path.at(-1)!, goal) <= 1;
  if (!isOnTheWay) sendTo(game, person, goal, "visiting", STAY_SECONDS, RUNNING_PACE);
  return false;
}

function carry(game: Game, tiding: Tiding, hearer: Person, fact: Fact): void {
  const teller = game.census.person(tiding.teller);
  if (!teller || !isAvailable(game, teller) || !comeUpTo(game, teller, whereIs(game, hearer).at)) return;
  tell(game, teller.id, hearer.id, fact, { town: hearer.town, trust: "surface" });
}

function seek(game: Game, tiding: Tiding, hearer: Person): void {
  const { journey, sighted, sneaking, talk } = game.state;
  const [{ at }, hero] = [whereIs(game, hearer), heroOf(game).at];
  if (journey || sneaking || sighted.length > 0 || talk.current || distance(at, hero) > SEEKING_TILES) return;
  if (!comeUpTo(game, hearer, hero) || !partySees(game, at)) return;
  tiding.hailed = true;
  sendAlong(game, hearer, [at], "visiting", STAY_SECONDS);
  callOut(game, hearer, "hail_praise");
  report(game, { type: "sought_out", who: hearer.id });
}

export function doGoodTurns(game: Game): void {
  const { tidings } = game.state.law;
  for (const def of game.content.good_turns.values()) {
    if (!Object.hasOwn(tidings, def.id) && isSo(def.when, occasionOf(game))) tidings[def.id] = doGoodTurn(game, def);
  }
}

export function spreadTidings(game: Game): void {
  const { law: { tidings }, clock } = game.state;
  for (const [id, tiding] of Object.entries(tidings)) {
    if (!tiding) continue;
    const [hearer, fact] = [game.census.person(tiding.hearer), factById(game, tiding.fact)];
    if (!hearer || !fact || clock >= tiding.until) tidings[id] = null;
    else if (!tiding.hailed && isAvailable(game, hearer)) {
      if (!beliefOf(game, hearer.id, fact)) carry(game, tiding, hearer, fact);
      if (beliefOf(game, hearer.id, fact)) seek(game, tiding, hearer);
    }
  }
}

/** Whether it is word of a good turn that has taken someone out of their way. */
export function bearsTidings({ state }: Game, id: string): boolean {
  return Object.values(state.law.tidings).some((tiding) => tiding?.teller === id || tiding?.hearer === id);
}

function isWaiting(game: Game, id: string): boolean {
  const person = game.census.person(id);
  const presence = person && whereIs(game, person);
  return presence !== undefined && !presence.walking && ["visiting", "talking"].includes(presence.activity);
}

/** Whether someone who has hailed the party is beside it, and has yet to be asked who told them. */
export function isHailed(game: Game): boolean {
  const { law, talk } = game.state;
  return Object.values(law.tidings).some((tiding) =>
    tiding?.hailed && talk.near.includes(tiding.hearer) && isWaiting(game, tiding.hearer) &&
    !talk.traced[tiding.fact]?.some(({ who }) => who === tiding.hearer)
  );
}
