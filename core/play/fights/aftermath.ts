/** What follows a fight: experience, loot, and who is left. */
import { sum } from "../../math/dice.ts";
import { levelForXp, xpForLevel } from "../../rules/character/levels.ts";
import { combatantOf, fighters } from "../../rules/combat/fight.ts";
import type { FightOutcome } from "../../rules/combat/turns.ts";
import { shedConditions } from "../../rules/conditions/lifecycle.ts";
import { type Creature, isAlive, isUp } from "../../rules/creature.ts";
import { addTo, type Bag } from "../../rules/items/bag.ts";
import { equipmentOf, stacksHeld } from "../../rules/items/holdings.ts";
import { stacksOf } from "../../rules/items/loot.ts";
import { putOn } from "../../rules/items/wield.ts";
import type { Battle } from "../../rules/scene.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { isUnderground } from "../../world/underground.ts";
import { wearGear } from "../commands/upkeep.ts";
import type { MemberFate } from "../events.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { countTheDead, lockUp, sendHome } from "../law/brawls.ts";
import { creditDefence } from "../law/bystanders.ts";
import { carriedBy } from "../law/theft.ts";
import { report } from "../report.ts";
import { noteAbsences } from "../scent/absences.ts";
import { removeForGood } from "../surroundings/creatures.ts";
import { goodsOf, leavePile } from "../surroundings/piles.ts";
import { foesInSight } from "./encounter.ts";
import { recoverInTown, wakeRobbed, withdraw } from "./setbacks.ts";

/**
 * The slain and those who yield leave what they carried where they are. Those who ran take it with them, all but
 * what their table always gives: a quest may hang on that, so it is flung down at the hero's feet.
 */
function strip(game: Game, battle: Battle, beaten: readonly Creature[]): { fangs: number; dropped: Bag } {
  const spoils = { fangs: 0, dropped: [] };
  for (const foe of beaten) {
    const { template } = sheetOf(game.content, foe.build);
    if (!template) continue;
    const ran = isAlive(foe) && combatantOf(battle.fight, foe)?.nerve === "routed";
    const carried = carriedBy(game, foe);
    const loot = ran ? { fangs: 0, always: carried.always } : carried;
    const stacks = stacksOf(loot);
    spoils.fangs += loot.fangs;
    leavePile(
      game,
      (ran ? heroOf(game) : foe).at,
      stacks,
      isAlive(foe) ? undefined : game.census.person(foe.id) ? foe.name : template.name,
    );
    for (const { item, count } of stacks) addTo(spoils.dropped, { item }, count);
  }
  return spoils;
}

/** Those who hold the field take their weapons up again. */
function retrieveThrown(game: Game, battle: Battle, held: boolean): void {
  for (const { by, piece, at } of battle.fight.thrown) {
    const owner = game.state.creatures[by]!;
    if (!held || !isAlive(owner)) {
      leavePile(game, { ...at, level: owner.at.level }, [{ ...piece, count: 1 }]);
      continue;
    }
    if (equipmentOf(owner).main_hand) addTo(owner.bag, piece, 1);
    else putOn(game.content, owner, piece, "main_hand");
  }
}

/** Wounds and spent MP last. A boss that is left behind recovers from both. */
function catchBreath({ content }: Game, creature: Creature): void {
  const { template, title, maxHp, maxMp } = sheetOf(content, creature.build);
  shedConditions({ content }, creature);
  creature.concentrating = null;
  for (const id of Object.keys(creature.spent)) {
    if (template?.boss || content.powers.get(id)?.uses?.per !== "rest") delete creature.spent[id];
  }
  if (template) creature.name = title;
  if (template?.boss && isAlive(creature)) Object.assign(creature, { hp: maxHp, mp: maxMp });
}

/** The fallen come round. In a forgiving game they lose what they had gained past the last level that they earned. */
function tendTheFallen(game: Game, member: Creature): void {
  if (isUp(member)) return;
  if (isAlive(member)) {
    Object.assign(member, { hp: 1, life: { state: "up" } });
    if (game.state.deathMode === "forgiving") member.xp = xpForLevel(levelForXp(member.xp));
  } else if (member !== heroOf(game)) {
    leavePile(game, member.at, stacksHeld(member), member.name);
    removeForGood(game, member);
  }
}

/** Walls can keep two sides apart who are only a few tiles from each other, and then there is nothing to run from. */
function isOutOfSightBelow(game: Game): boolean {
  return isUnderground(heroOf(game).at) && foesInSight(game).length === 0;
}

export function concludeFight(game: Game, battle: Battle, outcome: FightOutcome): void {
  const { state, content } = game;
  const party = partyOf(game);
  const everyone = fighters(battle);
  const foes = everyone.filter((creature) => !creature.summoned && !party.includes(creature));
  const { toll } = battle.fight;
  const townspeople = foes.filter(({ id }) => game.census.person(id));
  const pursuers = townspeople.filter((one) => isUp(one) && one.side === "hostile");
  const gone = foes.filter((foe) => !isAlive(foe) || foe.side === "neutral" && !townspeople.includes(foe));
  const beaten = gone.filter((foe) => !isAlive(foe) || foe.group !== toll?.group);
  const standing = outcome === "defeat" ? [] : party.filter(isUp);
  const outlaws = beaten.filter((foe) => !townspeople.includes(foe));
  const earned = sum(outlaws.map(({ build }) => sheetOf(content, build).template?.xp_award ?? 0));
  const xp = standing.length > 0 ? Math.floor(earned / standing.length) : 0;
  const spoils = strip(game, battle, beaten);
  const fangs = outcome === "defeat" ? 0 : spoils.fangs;
  const before = party.map((
    member,
  ) => ({ member, xp: member.xp, fate: isUp(member) ? "standing" : isAlive(member) ? "fell" : "died" } as const));

  countTheDead(game, battle);
  retrieveThrown(game, battle, outcome === "victory" || outcome === "truce");
  state.fight = null;
  Object.assign(state.law, { brawl: null, round: 0 });
  state.fangs += fangs;
  for (const member of standing) member.xp += xp;
  for (const creature of everyone) {
    const person = game.census.person(creature.id);
    catchBreath(game, creature);
    if (creature.summoned) delete state.creatures[creature.id];
    else if (gone.includes(creature)) removeForGood(game, creature);
    else if (person) sendHome(game, person, creature);
  }
  noteAbsences(game);
  const goesOn = isAlive(heroOf(game));
  if (goesOn) party.forEach((member) => tendTheFallen(game, member));
  const members = before.map(({ member, xp, fate }): MemberFate => ({
    id: member.id,
    name: member.name,
    fate,
    xpBefore: xp,
    xpAfter: member.xp,
  }));
  const dropped = goodsOf(game, spoils.dropped);
  report(game, { type: "fight_ended", outcome, xp, fangs, toll: toll?.fangs ?? 0, dropped, members });

  if (!goesOn) return;
  for (const member of partyOf(game)) wearGear(game, member);
  if (outcome === "victory") creditDefence(game, outlaws);
  else if (outcome === "fled" || outcome === "stalemate" && !isOutOfSightBelow(game)) withdraw(game, pursuers);
  else if (outcome === "defeat" && !lockUp(game, pursuers)) {
    (state.deathMode === "forgiving" ? recoverInTown : wakeRobbed)(game);
  }
}
