import { levelForXp } from "../../rules/character/levels.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { HOUR } from "../../world/clock.ts";
import { advance } from "../advance.ts";
import { foesInSight } from "../encounter.ts";
import { type Game, partyOf } from "../game.ts";
import { report } from "../report.ts";

const REST_SECONDS = 8 * HOUR;

function gainLevels(game: Game, member: Creature): void {
  const level = levelForXp(member.xp);
  if (member.build.kind !== "character" || level <= member.build.level) return;
  member.build = { ...member.build, level };
  report(game, { type: "levelled", who: member.id, level });
}

/** A night's sleep heals every wound, restores every power, and turns experience into levels. */
export function checkRest(game: Game): Checked {
  if (foesInSight(game).length > 0) return refuse("You cannot sleep with foes in sight.");
  return () => {
    advance(game, REST_SECONDS);
    report(game, { type: "rested", seconds: REST_SECONDS });
    for (const member of partyOf(game).filter(isUp)) {
      gainLevels(game, member);
      const { maxHp, maxMp } = sheetOf(game.content, member.build);
      Object.assign(member, { hp: maxHp, mp: maxMp, conditions: [], spent: {} });
    }
  };
}
