/** Fights with townspeople: how they begin, who joins, and what becomes of them afterwards. */
import { fighters } from "../../rules/combat/fight.ts";
import { joinFight } from "../../rules/combat/initiative.ts";
import { type Creature, isAlive, isUp } from "../../rules/creature.ts";
import { type Checked, isRefusal, refuse } from "../../rules/refusal.ts";
import type { Battle } from "../../rules/scene.ts";
import { learn } from "../../society/knowledge/beliefs.ts";
import type { Fact } from "../../society/knowledge/fact.ts";
import { sendAlong } from "../../society/people/detours.ts";
import { stir } from "../../society/people/minds.ts";
import type { Person } from "../../society/people/person.ts";
import { isSenseless, whereIs } from "../../society/people/whereabouts.ts";
import { HOUR, MINUTE } from "../../world/clock.ts";
import { startFight } from "../fights/encounter.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { keep } from "../surroundings/creatures.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { drawConsequences } from "../system.ts";
import { townAt } from "../townsfolk/occasions.ts";
import { REACH_TILES } from "../townsfolk/reach.ts";
import { defy, jail } from "./arrest.ts";
import { FAMILY, leaveBody } from "./deaths.ts";
import { commitDeed } from "./deeds.ts";
import { readCharges } from "./warrants.ts";
import { factById, isWatch } from "./watch.ts";
import { NOTICE_TILES, type Onlooker, personNear, watchersOf } from "./witnesses.ts";

const FIGHT_NOISE = 16;
/** How long someone stays where a fight left them. */
const RECOVERY_SECONDS = { senseless: HOUR, yielded: 20 * MINUTE, standing: MINUTE };
const BEATEN_STRESS = 40;

/** The watch, and such of the victim's family as are not timid. */
function defendersAmong(game: Game, watchers: readonly Onlooker[], victim: string | undefined): Onlooker[] {
  return watchers.filter(({ person, body }) => {
    const isFamily = person.ties.some((tie) => tie.with === victim && FAMILY.includes(tie.kind));
    const isWilling = isWatch(game, person) || isFamily && !person.personality.includes("timid");
    return isWilling && person.id !== victim && !Object.hasOwn(game.state.creatures, body.id);
  });
}

function takeUpArms(game: Game, { person, body }: Onlooker, assault: Fact): Creature {
  learn(game, person.id, assault, "saw", townAt(game));
  body.side = "hostile";
  keep(game, body);
  return body;
}

function setUpon(game: Game, victim: Onlooker, lethal: boolean): void {
  const { law, sneaking } = game.state;
  const isUnready = victim.asleep || sneaking && !law.arrest;
  // Before anything changes who stands aside for whom, or a defender could be given the victim's tile.
  const defenders = defendersAmong(game, watchersOf(game, sceneOf(game), heroOf(game)), victim.person.id);
  if (law.arrest) defy(game);
  sendAlong(game, victim.person, [victim.body.at], "resting", RECOVERY_SECONDS.standing);
  const assault = commitDeed(game, { role: "assault", whom: victim.person.id, noise: FIGHT_NOISE });
  if (!assault) return;
  law.brawl = { fact: assault.id, lethal, slain: [] };
  const foes = [victim, ...defenders].map((one) => takeUpArms(game, one, assault));
  startFight(game, foes, { surprised: isUnready ? [victim.body] : [] });
}

export function checkAssault(game: Game, target: string, lethal = false, tiles = REACH_TILES): Checked {
  if (typeof lethal !== "boolean") return refuse('"lethal" is true or false.');
  const victim = personNear(game, target, tiles);
  if (isRefusal(victim)) return victim;
  if (isSenseless(whereIs(game, victim.person))) return refuse("They are senseless already.");
  return () => setUpon(game, victim, lethal);
}

export function checkResist(game: Game, lethal?: boolean): Checked {
  const { arrest } = game.state.law;
  return arrest ? checkAssault(game, arrest.guard, lethal, NOTICE_TILES.light) : refuse("Nobody is arresting you.");
}

/** Whoever has come to see the brawl is a witness to it, and the defenders among them join. */
export function widenBrawl(game: Game, battle: Battle): void {
  const assault = factById(game, game.state.law.brawl?.fact ?? "");
  if (!assault) return;
  const seeing = partyOf(game).filter(isUp).flatMap((member) => watchersOf(game, battle, member));
  const watchers = [...new Map(seeing.map((one) => [one.person, one])).values()];
  for (const { person } of watchers) learn(game, person.id, assault, "saw", townAt(game));
  joinFight(battle, defendersAmong(game, watchers, assault.whom).map((one) => takeUpArms(game, one, assault)));
}

/** Each death is a deed as it happens, before the witnesses can scatter. */
export function countTheDead(game: Game, battle: Battle): void {
  const { brawl } = game.state.law;
  if (!brawl) return;
  for (const body of fighters(battle)) {
    if (isAlive(body) || brawl.slain.includes(body.id) || !game.census.person(body.id)) continue;
    brawl.slain.push(body.id);
    const killing = commitDeed(game, { role: "killing", whom: body.id, by: body, noise: FIGHT_NOISE });
    if (killing) leaveBody(game, killing);
  }
}

/** A townsperson who has lived through a fight goes back to their day from where it left them. */
export function sendHome(game: Game, person: Person, body: Creature): void {
  const fate = !isUp(body) ? "senseless" : body.side === "neutral" ? "yielded" : "standing";
  const activity = fate === "senseless" ? fate : "resting";
  delete game.state.creatures[body.id];
  sendAlong(game, person, [body.at], activity, RECOVERY_SECONDS[fate]);
  if (fate !== "standing") stir(game, person, { stress: BEATEN_STRESS });
}

/** A party that has lost to the watch wakes in its cell. Returns whether a guard was left to put it there. */
export function lockUp(game: Game, victors: readonly Creature[]): boolean {
  const guards = victors.flatMap(({ id }) => game.census.person(id) ?? []).filter((one) => isWatch(game, one));
  if (guards.length === 0) return false;
  const town = townAt(game);
  drawConsequences(game);
  for (const guard of guards) readCharges(game, guard, town);
  jail(game, town);
  return true;
}
