/** Those who wait at the inn, and changing places with them. */
import { averageHitDie, suggestLevel, withLevel } from "../../rules/character/levelling.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Checked, type Refusal, refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { grow } from "../commands/level_up.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { enlist, findRoom, MAX_PARTY } from "../party/enlisting.ts";
import { REST_SECONDS } from "../party/rests.ts";
import { report } from "../report.ts";
import { takeOut } from "../surroundings/creatures.ts";
import { isAtInn } from "../townsfolk/inns.ts";
import { companionOf, type Lodger, tasteOf } from "./state.ts";
import { remark } from "./voices.ts";

/** Companions are not counted, since there is always a bed for them. */
const MOST_HIRELINGS_WAITING = 3;

/** A copy of someone, with no less experience than the hero and no fewer levels. */
export function caughtUp(game: Game, member: Creature): Creature {
  const { content } = game;
  const hero = heroOf(game);
  const level = sheetOf(content, hero.build).level + hero.levelsDue;
  const copy = { ...member, xp: Math.max(member.xp, hero.xp) };
  while (copy.build.kind === "character" && copy.build.levels.length < level) {
    const picks = suggestLevel(content, copy.build, tasteOf(game, copy.id));
    grow(content, copy, withLevel(content, copy.build, picks, averageHitDie(content, copy.build)));
    copy.levelsDue = Math.max(0, copy.levelsDue - 1);
  }
  return copy;
}

/** A copy of a lodger as they would come back now. Wounds mend only if they have been left for a night. */
export function asFound(game: Game, { member, since }: Lodger): Creature {
  const copy = caughtUp(game, member);
  if (game.state.clock < since + REST_SECONDS.inn) return copy;
  const { maxHp, maxMp } = sheetOf(game.content, copy.build);
  return { ...copy, hp: maxHp, mp: maxMp, spent: {}, hitDiceSpent: 0, conditions: [] };
}

export function leaveToWait(game: Game, member: Creature): void {
  remark(game, "left", [member.id]);
  report(game, { type: "left_to_wait", who: member.id });
  takeOut(game, member);
  game.state.companions.waiting.push({ member, since: game.state.clock });
}

/** `staying` are those who would be waiting already. */
function whyNotLeave(game: Game, member: Creature, staying: readonly Lodger[]): Refusal | undefined {
  if (member === heroOf(game)) return refuse("The hero cannot leave the party.");
  const isHired = ({ id }: Creature) => !companionOf(game, id);
  const isFull = staying.filter((lodger) => isHired(lodger.member)).length >= MOST_HIRELINGS_WAITING;
  return isHired(member) && isFull ? refuse(`The inn keeps ${MOST_HIRELINGS_WAITING} hirelings at most.`) : undefined;
}

export function checkLodge(game: Game, member: Creature): Checked {
  if (!isAtInn(game)) return refuse("That is done at an inn.");
  return whyNotLeave(game, member, game.state.companions.waiting) ?? (() => leaveToWait(game, member));
}

export function checkFetch(game: Game, id: string, instead: string | undefined): Checked {
  const { party, companions: { waiting } } = game.state;
  const lodger = waiting.find(({ member }) => member.id === id);
  if (!lodger) return refuse("Nobody like that is waiting for you.");
  if (!isAtInn(game)) return refuse(`${lodger.member.name} is to be found at an inn.`);
  const leaver = partyOf(game).find((member) => member.id === instead);
  if (instead !== undefined && !leaver) return refuse("Nobody like that is in the party.");
  if (!leaver && party.length >= MAX_PARTY) return refuse(`A party has ${MAX_PARTY} members at most.`);
  const refusal = leaver && whyNotLeave(game, leaver, waiting.filter((other) => other !== lodger));
  if (refusal) return refusal;
  const member = asFound(game, lodger);
  if (!findRoom(game, member)) return refuse("There is no room here for another.");
  return () => {
    waiting.splice(waiting.indexOf(lodger), 1);
    if (leaver) leaveToWait(game, leaver);
    enlist(game, member);
    report(game, { type: "rejoined", who: id });
  };
}
