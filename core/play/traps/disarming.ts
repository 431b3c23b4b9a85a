import { type Point, samePoint } from "../../math/grid.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { uncapitalised } from "../../rules/words.ts";
import { MINUTE } from "../../world/clock.ts";
import { toil } from "../delve/toil.ts";
import { type Game, isTile } from "../game.ts";
import { guardOf } from "../guard.ts";
import { awardXp, shareOfLevel } from "../party/experience.ts";
import { bestFor, oddsOf, undergo } from "../party/trials.ts";
import { report } from "../report.ts";
import { isAtHand } from "../surroundings/touch.ts";
import type { Interaction } from "../views/interactions.ts";
import { describeTrap } from "./describe.ts";
import { factsOf } from "./events.ts";
import { trialOf } from "./skill.ts";
import { spring } from "./springing.ts";
import { setStatus, statusOf, type Trap, trapsWhere } from "./trap.ts";

const DISARMING_SECONDS = MINUTE;
/** Per cent of a level of the dungeon's. */
const XP_SHARE = 2;

/** Tries to disarm a found trap beside the hero. Whoever has the best chance does it, and suffers if it fails. */
export type TrapsCommand = { readonly type: "disarm"; readonly at: Point };

export const isTrapsCommand = guardOf<TrapsCommand>({ disarm: true });

function withinReach(game: Game): Trap[] {
  return trapsWhere(game, (spot) => statusOf(game, spot) === "found" && isAtHand(game, spot));
}

function xpFor({ dungeon }: Trap): number {
  return shareOfLevel(dungeon.suitedLevel, XP_SHARE);
}

function disarm(game: Game, trap: Trap): void {
  const trial = trialOf(game, trap, "disarm");
  const { member } = bestFor(game, trial);
  if (!undergo(game, trial)) return spring(game, trap, member, "fumbled");
  const xp = xpFor(trap);
  setStatus(game, trap, "disarmed");
  awardXp(game, xp);
  report(game, { type: "trap_disarmed", ...factsOf(trap), who: member.id, xp });
}

/** A hidden trap is refused in the same words as bare floor. */
export function checkDisarm(game: Game, at: Point): Checked {
  const trap = isTile(at) && withinReach(game).find((trap) => samePoint(trap.at, at));
  if (!trap) return refuse("You know of no armed trap there within reach.");
  return () => toil(game, DISARMING_SECONDS, () => disarm(game, trap));
}

export function trapsInteractions(game: Game): Interaction[] {
  return withinReach(game).map((trap) => ({
    label: `Disarm ${uncapitalised(trap.def.name)}`,
    at: trap.at,
    command: { type: "disarm", at: trap.at },
    icon: trap.def.icon,
    odds: oddsOf(game, trialOf(game, trap, "disarm")),
    hint: `One try, for ${xpFor(trap)} XP. Failure sets it off. ${
      describeTrap(game.content, trap.def, trap.dungeon.suitedLevel).join(". ")
    }.`,
  }));
}
