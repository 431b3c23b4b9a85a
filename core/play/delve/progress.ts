/** What going deeper, and clearing a dungeon, are worth. */
import type { Dungeon } from "../../world/dungeon/dungeon.ts";
import type { Game } from "../game.ts";
import { awardXp, shareOfLevel } from "../party/experience.ts";
import { isHeldByBand } from "../quests/holders.ts";
import { report } from "../report.ts";
import { type Below, delvingOf, keptDelving } from "./state.ts";

/** Per cent of the level that the dungeon suits. */
const XP_SHARES = { clearing: 25, floor: 4, secret: 2, lore: 1.5 };

/** Gives every member the XP for a feat, and returns how much that is. */
export function reward(game: Game, { suitedLevel }: Dungeon, feat: keyof typeof XP_SHARES): number {
  const xp = shareOfLevel(suitedLevel, XP_SHARES[feat]);
  awardXp(game, xp);
  return xp;
}

/** Asking after one that has not been entered must not cause it to be made. */
function entered(game: Game, id: string): Dungeon | undefined {
  return Object.hasOwn(game.state.delve.dungeons, id) ? game.ground.dungeonOf(id) : undefined;
}

export function isPrizeTaken(game: Game, id: string): boolean {
  const prize = entered(game, id)?.prize;
  return prize !== undefined && delvingOf(game, id).opened.includes(prize);
}

/** Whether a dungeon's boss is no more, or for one with no boss, whether its prize is taken. A story's band must go too. */
export function isCleared(game: Game, id: string): boolean {
  if (isHeldByBand(game, id)) return false;
  const boss = entered(game, id)?.boss;
  return boss === undefined ? isPrizeTaken(game, id) : game.state.gone.includes(boss);
}

/** A boss can fall in a fight that is then lost, so the party may be anywhere by now. */
export function noteClearing(game: Game): void {
  if (!game.events.some(({ type }) => type === "fight_ended" || type === "cache_opened")) return;
  for (const [id, delving] of Object.entries(game.state.delve.dungeons)) {
    if (delving.cleared || !isCleared(game, id)) continue;
    delving.cleared = true;
    const dungeon = game.ground.dungeonOf(id)!;
    const { name, kind } = dungeon;
    report(game, { type: "dungeon_cleared", id, name, kind, xp: reward(game, dungeon, "clearing") });
  }
}

/** However the party came there. The first floor is had for walking in, and earns nothing. */
export function noteDepth(game: Game, { dungeon, floor: { level } }: Below): void {
  const delving = keptDelving(game, dungeon.id);
  if (level <= delving.deepest) return;
  delving.deepest = level;
  if (level > 1) report(game, { type: "floor_reached", level, xp: reward(game, dungeon, "floor") });
}
