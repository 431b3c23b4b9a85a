/** Short rests, camps and inns. Any of them turns experience into levels. */
import { entry } from "../../math/table.ts";
import { abilityModifier } from "../../rules/abilities.ts";
import { granted } from "../../rules/character/character_sheet.ts";
import { heal, rollAmount } from "../../rules/combat/health.ts";
import { endConditions } from "../../rules/conditions/lifecycle.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { isBurden } from "../../rules/items/burdens.ts";
import { whyTooDear } from "../../rules/items/prices.ts";
import { type Checked, type Refusal, refuse } from "../../rules/refusal.ts";
import { type Sheet, sheetOf } from "../../rules/sheet.ts";
import { type Tally, tally } from "../../rules/tally.ts";
import { onMap } from "../../world/underground.ts";
import { advance } from "../advance.ts";
import { whyNoRestBelow } from "../delve/quiet.ts";
import { foesInSight } from "../fights/encounter.ts";
import { type Game, heroOf, partyOf } from "../game.ts";
import { folkOfBuilding, occupantsOf, premisesAt } from "../law/premises.ts";
import { privatePremises } from "../law/trespass.ts";
import { withKnack } from "../party/knacks.ts";
import { REST_SECONDS, type RestKind } from "../party/rests.ts";
import { report } from "../report.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { isAtInn } from "../townsfolk/inns.ts";
import { earnLevels } from "./level_up.ts";

const FANGS_PER_BED = 2;

/** The most hit dice for each member to spend, by id. Anyone left out spends what `suggestedHitDice` says. */
export type HitDice = Readonly<Record<string, number>>;

/** Why the party cannot settle down for an hour, or for the night. */
export function whyRestless(game: Game, isNight = false): Refusal | undefined {
  return foesInSight(game).length > 0 ? refuse("You cannot rest with foes in sight.") : whyNoRestBelow(game, isNight);
}

export function innPrice(game: Game): number {
  return withKnack(game, "sings_for_supper") ? 0 : FANGS_PER_BED * game.state.party.length;
}

/** What is added to each hit die. */
export function hitDieBonus({ scores, traits }: Sheet): Tally {
  return tally([{ label: "CON", value: abilityModifier(scores.CON) }], granted(traits, "hit_die_bonus"));
}

/** As many as should not go to waste. */
export function suggestedHitDice(sheet: Sheet, { hp, hitDiceSpent }: Creature): number {
  const mean = Math.max(1, ((sheet.particulars?.hitDie ?? 0) + 1) / 2 + hitDieBonus(sheet).total);
  return Math.min(sheet.level - hitDiceSpent, Math.round((sheet.maxHp - hp) / mean));
}

/** One at a time, and none once the wounds are closed. */
function spendHitDice(game: Game, member: Creature, most: number | undefined): void {
  const scene = sceneOf(game);
  const sheet = sheetOf(game.content, member.build);
  const die = { label: "Hit die", count: 1, sides: sheet.particulars?.hitDie ?? 1 };
  for (let left = most ?? suggestedHitDice(sheet, member); left > 0 && member.hp < sheet.maxHp; left--) {
    member.hitDiceSpent++;
    heal(scene, member, rollAmount(scene.roll, [die], hitDieBonus(sheet)));
  }
}

/** A bed gives back every hit die and lifts all exhaustion. The ground gives back half, and lifts the latest stage. */
function sleep(game: Game, member: Creature, inBed: boolean): void {
  const { maxHp, maxMp, level } = sheetOf(game.content, member.build);
  const roleOf = ({ id }: { id: string }) => entry(game.content.conditions, id).role;
  const lingering = inBed ? [] : member.conditions.filter((had) => roleOf(had) === "exhaustion").slice(0, -1);
  endConditions(sceneOf(game), member, (had) => !lingering.includes(had) && !isBurden(roleOf(had)));
  const hitDiceSpent = inBed ? 0 : Math.max(0, member.hitDiceSpent - Math.ceil(level / 2));
  Object.assign(member, { hp: maxHp, mp: maxMp, spent: {}, hitDiceSpent });
}

export function takeRest(game: Game, kind: RestKind, dice: HitDice = {}): void {
  const { state } = game;
  const fangs = kind === "inn" ? innPrice(game) : 0;
  state.fangs -= fangs;
  if (kind !== "short") state.marched = 0;
  advance(game, REST_SECONDS[kind]);
  report(game, { type: "rested", kind, seconds: REST_SECONDS[kind], fangs });
  for (const member of partyOf(game).filter(isUp)) {
    if (kind === "short") spendHitDice(game, member, Object.hasOwn(dice, member.id) ? dice[member.id] : undefined);
    else sleep(game, member, kind === "inn");
    earnLevels(game, member);
  }
}

function whyNotDice(game: Game, dice: HitDice): Refusal | undefined {
  if (typeof dice !== "object" || dice === null) return refuse("Hit dice are given by the id of each member.");
  for (const [id, count] of Object.entries(dice)) {
    const member = partyOf(game).find((one) => one.id === id);
    if (!member) return refuse("Nobody like that is in the party.");
    const left = sheetOf(game.content, member.build).level - member.hitDiceSpent;
    if (!Number.isInteger(count) || count < 0 || count > left) {
      return refuse(`${member.name} has ${left} hit ${left === 1 ? "die" : "dice"} to spend.`);
    }
  }
  return undefined;
}

function whyNoBed(game: Game): Refusal | undefined {
  if (!isAtInn(game)) return refuse("Beds are to be had at an inn.");
  const inn = premisesAt(game, heroOf(game).at);
  const isDeserted = inn && folkOfBuilding(game, inn.building).length > 0 && occupantsOf(game, inn).length === 0;
  if (isDeserted) return refuse("There is nobody left to let you a bed.");
  return whyTooDear(innPrice(game), game.state.fangs, "The night costs");
}

function whyNoCamp(game: Game): Refusal | undefined {
  const { x, y } = onMap(game.world, heroOf(game).at);
  const town = game.ground.settlementAt(x, y);
  return town && refuse(`There is no camping in ${town.name}. Find an inn, or leave town.`);
}

/** A rest cannot be broken off, so none is begun that would run on into a crime. */
function whyUnlawful(game: Game, seconds: number): Refusal | undefined {
  const [{ at }, { clock, law }] = [heroOf(game), game.state];
  if (law.arrest) return refuse("The watch is waiting for your answer.");
  if (privatePremises(game, at)) return refuse("You cannot rest on private premises.");
  return privatePremises(game, at, clock + seconds) && refuse("This place shuts before you would be done.");
}

export function checkRest(game: Game, kind: RestKind = "camp", dice: HitDice = {}): Checked {
  if (!Object.keys(REST_SECONDS).includes(kind)) {
    return refuse(`A rest is one of: ${Object.keys(REST_SECONDS).join(", ")}.`);
  }
  const refusal = whyRestless(game, kind !== "short") ?? whyNotDice(game, dice) ??
    (kind === "inn" ? whyNoBed(game) : kind === "camp" ? whyNoCamp(game) : undefined) ??
    whyUnlawful(game, REST_SECONDS[kind]);
  return refusal ?? (() => takeRest(game, kind, dice));
}
