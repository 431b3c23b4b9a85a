import { distance } from "../../math/grid.ts";
import { isUnderground } from "../../world/underground.ts";
import { lapseConcentration } from "../conditions/concentration.ts";
import { countDown, releaseHolds, saveAgainstConditions } from "../conditions/lifecycle.ts";
import { areFoes, type Creature, isAlive, isUp } from "../creature.ts";
import { isAble } from "../effects/influences.ts";
import { fire } from "../effects/triggers.ts";
import { type Battle, creatureIn, leastSight } from "../scene.ts";
import { notices } from "../senses.ts";
import { stride } from "../stats.ts";
import { rollDeathSave } from "./dying.ts";
import { activeCombatant, activeCreature, fighters, freshTurn } from "./fight.ts";
import { spreadOut } from "./movement.ts";
import { ageZones, sufferZones } from "./zones.ts";

/** The sides are out of contact when no foes see each other or stand within this many tiles. */
const CONTACT_TILES = 16;
/** Where sight is short, contact is kept only this far beyond it, so that nobody hunts the dark for a foe. */
const EARSHOT_TILES = 4;
/** Walls are thick under the ground, and sound does not carry through them. */
const CONTACT_TILES_BELOW = 5;
const ROUNDS_TO_BREAK_CONTACT = 3;
/** The party withdraws from a fight in which nobody has been hurt for so many rounds, or that has run this long. */
const STALEMATE_ROUNDS = { bloodless: 12, inAll: 100 };

export type FightOutcome = "victory" | "defeat" | "parted" | "fled" | "truce" | "stalemate";

/** How the fight has ended, if it has. It goes on while a fallen member of a beaten party may yet rise or die. */
export function outcomeOf(battle: Battle): FightOutcome | undefined {
  const { fight } = battle;
  let [standing, dying, foes] = [false, false, false];
  for (const { id } of fight.order) {
    const creature = creatureIn(battle, id)!;
    foes ||= creature.side === "hostile" && isUp(creature);
    if (creature.side !== "party" || creature.summoned) continue;
    standing ||= isUp(creature);
    dying ||= creature.life.state === "dying";
  }
  if (!standing && !dying) return "defeat";
  if (fight.ended) return fight.ended;
  if (!foes) return "victory";
  if (!standing) return undefined;
  if (fight.roundsApart >= ROUNDS_TO_BREAK_CONTACT) return "parted";
  const { bloodless, inAll } = STALEMATE_ROUNDS;
  return fight.round - fight.lastBlood > bloodless || fight.round > inAll ? "stalemate" : undefined;
}

function inContact(battle: Battle): boolean {
  const living = fighters(battle).filter(isAlive);
  const near = ({ at }: Creature) =>
    isUnderground(at) ? CONTACT_TILES_BELOW : Math.min(CONTACT_TILES, leastSight(battle.board, at) + EARSHOT_TILES);
  return living.some((a) =>
    living.some((b) =>
      areFoes(a, b) && (distance(a.at, b.at) < near(a) || a.side === "hostile" && notices(battle, a, b))
    )
  );
}

/** Lasting harm comes first, then saves, and then the turn if it is not lost. Returns whether there is one to take. */
function openTurn(battle: Battle): boolean {
  const { fight } = battle;
  const self = activeCreature(battle);
  fight.turns++;
  fight.turn = freshTurn(0);
  countDown(battle, self.id, "start");
  if (self.side === "neutral") return false;
  if (self.life.state === "dying") rollDeathSave(battle, self);
  activeCombatant(fight).reaction = true;
  fire(battle, self, "turn_start");
  sufferZones(battle, self);
  if (!isUp(self)) return false;
  saveAgainstConditions(battle, self);
  releaseHolds(battle);
  if (!isAble(battle.content, self)) {
    battle.emit({ type: "turn_lost", who: self.id });
    return false;
  }
  spreadOut(battle, self);
  // It is there to be used even by someone who is held, should they get free.
  fight.turn.movement += stride({ scene: battle, self });
  battle.emit({ type: "turn_began", who: self.id, round: fight.round });
  return true;
}

function closeTurn(battle: Battle): void {
  const { fight } = battle;
  const self = activeCreature(battle);
  if (self.side !== "neutral") fire(battle, self, "turn_end");
  countDown(battle, self.id, "end");
  ageZones(fight, self.id);
  lapseConcentration(battle);
  if (++fight.current < fight.order.length) return;
  fight.current = 0;
  fight.round++;
  fight.roundsApart = inContact(battle) ? 0 : fight.roundsApart + 1;
}

export function beginFirstTurn(battle: Battle): void {
  if (!openTurn(battle)) endTurn(battle);
}

/** Passes the turn to the next creature that can act, unless the fight ends first. */
export function endTurn(battle: Battle): void {
  do closeTurn(battle); while (!outcomeOf(battle) && !openTurn(battle));
}
