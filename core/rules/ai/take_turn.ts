/** Plays the whole turn of the current creature, through the same checks as a player's. */
import { distance, type Point } from "../../math/grid.ts";
import { type Action, checkAction } from "../combat/actions.ts";
import { activeCombatant, activeCreature } from "../combat/fight.ts";
import { standDown, testMorale } from "../combat/morale.ts";
import { endTurn, outcomeOf } from "../combat/turns.ts";
import type { Creature } from "../creature.ts";
import { isRefusal } from "../refusal.ts";
import type { Battle } from "../scene.ts";
import { chooseByGambits, planRetreat, seeksFoes } from "./follow_gambits.ts";
import { describeGambit } from "./gambit.ts";
import { chooseByInstinct } from "./instinct.ts";
import type { Plan } from "./plans.ts";
import { closeIn, runAway, stepClear } from "./pursuit.ts";
import { Survey } from "./survey.ts";

/** No turn has more choices than this, whatever a pack grants. */
const MAX_CHOICES = 12;
/** A routed creature is gone once it is this far from every foe that it sees. */
const AWAY_TILES = 12;

function attempt(battle: Battle, action: Action): boolean {
  const checked = checkAction(battle, action);
  if (!isRefusal(checked)) checked();
  return !isRefusal(checked);
}

function lookRound(battle: Battle): Survey {
  const survey = new Survey(battle);
  const [nearest] = survey.foes;
  if (nearest) activeCombatant(battle.fight).lastSeen = { x: nearest.at.x, y: nearest.at.y };
  return survey;
}

function choose(survey: Survey): Plan | undefined {
  const { battle, self } = survey;
  if (!self.tactics) return chooseByInstinct(survey);
  const { gambits } = self.tactics;
  const chosen = chooseByGambits(survey, gambits);
  if (chosen) {
    const { rank } = chosen;
    battle.emit({
      type: "gambit_fired",
      who: self.id,
      rank,
      gambit: describeGambit(battle.content, gambits[rank - 1]!),
    });
  }
  return chosen?.plan;
}

/** The steps of a turn, each of which ends the turn's play if it ends the turn or the fight. */
class TurnPlayer {
  readonly #turn: number;

  constructor(readonly battle: Battle) {
    this.#turn = battle.fight.turns;
  }

  get goesOn(): boolean {
    return this.battle.fight.turns === this.#turn && !outcomeOf(this.battle);
  }

  try(action: Action): boolean {
    return this.goesOn && attempt(this.battle, action);
  }

  walk(path: readonly Point[]): boolean {
    return path.length > 0 && this.try({ type: "walk", path });
  }
}

/** Returns false when it is cornered, and so must fight. */
function flee(player: TurnPlayer): boolean {
  const { battle } = player;
  const ran = player.walk(runAway(lookRound(battle)));
  if (ran && player.try({ type: "dash" })) player.walk(runAway(lookRound(battle)));
  if (!player.goesOn) return true;
  const { self, foes } = lookRound(battle);
  const away = foes.every(({ at }) => distance(self.at, at) >= AWAY_TILES);
  if (away) standDown(battle, self, "got_away");
  return ran || away;
}

/** It looks again after every deed and every walk, so that it dashes only when there is still nobody to strike. */
function fight(player: TurnPlayer): void {
  const { battle } = player;
  const { turn } = battle.fight;
  let [acted, approached] = [false, false];
  for (let choices = 0; choices < MAX_CHOICES && player.goesOn; choices++) {
    const survey = lookRound(battle);
    const { self, temperament } = survey;
    const plan = choose(survey);
    if (plan) {
      player.walk(plan.path);
      const done = player.try(plan.action);
      if (!done && plan.path.length === 0) return;
      acted ||= turn.actions === 0 || plan.action.type === "walk";
    } else if (acted || self.tactics && !seeksFoes(survey, self.tactics.gambits)) {
      const retreat = temperament.shy && planRetreat(survey);
      if (retreat && retreat.worth() >= 0) player.try(retreat.action);
      else player.walk(stepClear(survey));
      return;
    } else if (!approached) {
      approached = true;
      if (!player.walk(closeIn(survey)) && !player.walk(stepClear(survey))) return;
    } else {
      const isFar = survey.foes.every(({ at }) => distance(self.at, at) > 1) && turn.movement <= 1;
      if (isFar && player.try({ type: "dash" })) player.walk(closeIn(lookRound(battle)));
      return;
    }
  }
}

function isAwaitingAnswer({ fight: { offer } }: Battle, self: Creature): boolean {
  return offer !== null && (offer.from === self.id || offer.fangs < 0 && self.side === "hostile");
}

export function takeTurn(battle: Battle): void {
  const self = activeCreature(battle);
  const combatant = activeCombatant(battle.fight);
  const player = new TurnPlayer(battle);
  const { offer, round } = battle.fight;
  // A toll is asked for the first round, and other terms stand until the speaker's next turn.
  if (offer && (offer.fangs < 0 ? round > 1 : offer.from === self.id)) battle.fight.offer = null;
  testMorale(battle, self);
  const isWaiting = self.side === "neutral" || isAwaitingAnswer(battle, self);
  if (!isWaiting && !(combatant.nerve === "routed" && flee(player))) fight(player);
  if (player.goesOn) endTurn(battle);
}
