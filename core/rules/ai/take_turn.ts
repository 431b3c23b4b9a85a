/** Plays the whole turn of the current creature, through the same checks as a player's. */
import { distance, type Point } from "../../math/grid.ts";
import { type Action, checkAction } from "../combat/actions.ts";
import { activeCombatant, activeCreature } from "../combat/fight.ts";
import { isAwaitingAnswer, standDown, testMorale } from "../combat/morale.ts";
import { endTurn, outcomeOf } from "../combat/turns.ts";
import { isRefusal } from "../refusal.ts";
import type { Battle } from "../scene.ts";
import { planGuard, planRetreat, planStruggle } from "./caution.ts";
import { chooseByGambits, seeksFoes } from "./follow_gambits.ts";
import { describeGambit } from "./gambit.ts";
import { chooseByInstinct } from "./instinct.ts";
import type { Plan } from "./plans.ts";
import { closeIn, dashIn, runAway, stepAside, stepClear } from "./pursuit.ts";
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

/** The steps of a turn, each of which ends the turn's play if it ends the turn or the fight. */
class TurnPlayer {
  readonly #turn: number;
  #lastRank = 0;

  constructor(readonly battle: Battle) {
    this.#turn = battle.fight.turns;
  }

  get goesOn(): boolean {
    return this.battle.fight.turns === this.#turn && !outcomeOf(this.battle);
  }

  try(action: Action): boolean {
    return this.goesOn && attempt(this.battle, action);
  }

  /** The same, for an action that no gambit asked for. The log says so of a member who has gambits. */
  improvise(action: Action | undefined): boolean {
    const checked = action && this.goesOn ? checkAction(this.battle, action) : undefined;
    if (!checked || isRefusal(checked)) return false;
    const { id, tactics } = activeCreature(this.battle);
    if (tactics) this.battle.emit({ type: "improvised", who: id });
    checked();
    return true;
  }

  walk(path: readonly Point[]): boolean {
    return path.length > 0 && this.try({ type: "walk", path });
  }

  /** A gambit is announced once for a run of deeds, such as two attacks. */
  choose(survey: Survey): Plan | undefined {
    const { battle, self: { id, tactics } } = survey;
    if (!tactics) return chooseByInstinct(survey);
    const chosen = chooseByGambits(survey, tactics.gambits);
    if (chosen && chosen.rank !== this.#lastRank) {
      const rank = this.#lastRank = chosen.rank;
      const gambit = describeGambit(battle.content, tactics.gambits[rank - 1]!);
      battle.emit({ type: "gambit_fired", who: id, rank, gambit });
    }
    return chosen?.plan;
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

/** With its deeds done, it gets off harmful ground, out of a doorway or, if it is shy, somewhere safer. */
function settle(player: TurnPlayer, survey: Survey): void {
  const retreat = survey.temperament.shy && planRetreat(survey);
  if (retreat && retreat.worth() >= 0) player.try(retreat.action);
  else if (!player.walk(stepClear(survey))) player.walk(stepAside(survey));
}

/** With its action unspent and nobody to strike, it hurries on or puts up its guard. */
function spendSpareAction(player: TurnPlayer, survey: Survey): void {
  if (survey.battle.fight.turn.actions === 0) return;
  const path = dashIn(survey);
  if (path.length > 0 && player.improvise({ type: "dash" })) player.walk(path);
  else player.improvise(planGuard(survey)?.action);
}

/** It looks again after every deed and every walk, so that it dashes only when there is still nobody to strike. */
function fight(player: TurnPlayer): void {
  const { battle } = player;
  const { turn } = battle.fight;
  let hasApproached = false;
  for (let choices = 0; choices < MAX_CHOICES && player.goesOn; choices++) {
    const survey = lookRound(battle);
    const { self: { tactics }, temperament } = survey;
    const plan = player.choose(survey);
    if (plan) {
      const walked = player.walk(plan.path);
      if (!player.try(plan.action) && !walked) return;
    } else if (player.improvise(planStruggle(survey)?.action)) continue;
    else if (turn.attacked || temperament.shy && turn.actions === 0) return settle(player, survey);
    else if (tactics && !seeksFoes(survey, tactics.gambits)) return settle(player, survey);
    else if (!hasApproached && (player.walk(closeIn(survey)) || player.walk(stepClear(survey)))) hasApproached = true;
    else return spendSpareAction(player, survey);
  }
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
