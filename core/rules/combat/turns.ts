import { distance } from "../../math/grid.ts";
import { areFoes, isUp } from "../creature.ts";
import { type Battle, canSee } from "../scene.ts";
import { speedInTiles } from "../stats.ts";
import { rollDeathSave } from "./dying.ts";
import { activeCreature, fighters } from "./fight.ts";
import { spreadOut } from "./movement.ts";

/** The sides are out of contact when no foes see each other or stand within this many tiles. */
const CONTACT_TILES = 16;
const ROUNDS_TO_BREAK_CONTACT = 3;

export type FightOutcome = "victory" | "defeat" | "parted";

/** How the fight has ended, if it has. It goes on while a fallen member of a beaten party may yet rise or die. */
export function outcomeOf(battle: Battle): FightOutcome | undefined {
  const everyone = fighters(battle);
  const party = everyone.filter((creature) => creature.side === "party");
  if (party.every(({ life }) => life.state === "stable" || life.state === "dead")) return "defeat";
  if (!everyone.some((creature) => creature.side === "hostile" && isUp(creature))) return "victory";
  return battle.fight.roundsApart >= ROUNDS_TO_BREAK_CONTACT && party.some(isUp) ? "parted" : undefined;
}

function inContact(battle: Battle): boolean {
  const living = fighters(battle).filter((creature) => creature.life.state !== "dead");
  return living.some((a) =>
    living.some((b) => areFoes(a, b) && (distance(a.at, b.at) < CONTACT_TILES || canSee(battle.board, a.at, b.at)))
  );
}

/** Opens the turn of whoever is current. Returns whether they are able to take it. */
function openTurn(battle: Battle): boolean {
  const self = activeCreature(battle);
  if (self.life.state === "dying") rollDeathSave(battle, self);
  if (!isUp(self)) return false;
  spreadOut(battle, self);
  battle.fight.turn = { movement: speedInTiles({ scene: battle, self }), action: true, bonus: true };
  battle.emit({ type: "turn_began", who: self.id, round: battle.fight.round });
  return true;
}

export function beginFirstTurn(battle: Battle): void {
  if (!openTurn(battle)) endTurn(battle);
}

/** Passes the turn to the next creature that can act, unless the fight ends first. */
export function endTurn(battle: Battle): void {
  const { fight } = battle;
  do {
    if (++fight.current === fight.order.length) {
      fight.current = 0;
      fight.round++;
      fight.roundsApart = inContact(battle) ? 0 : fight.roundsApart + 1;
    }
  } while (!outcomeOf(battle) && !openTurn(battle));
}
