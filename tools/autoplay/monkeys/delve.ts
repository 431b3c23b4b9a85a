import type { Roller } from "../../../core/math/dice.ts";
import { type Command, type Game, previewExplore, type View } from "../../../core/mod.ts";
import { type Makers, picker } from "../makers.ts";

export const DELVE_TYPES = [
  "take_stairs",
  "unlock",
  "pick_lock",
  "force_lock",
  "open_cache",
  "climb",
  "read",
  "search",
  "hold_still",
  "leave_dungeon",
] as const;

export function delveMakers(game: Game, { hero, delve }: View, roll: Roller): Makers<typeof DELVE_TYPES[number]> {
  const { floor, mouths } = delve;
  const weight = floor ? 1 : 0;
  function at(known: readonly { x: number; y: number }[] = []): { x: number; y: number } {
    const { x, y } = picker(roll)(known) ?? { x: hero.at.x + roll(3) - 2, y: hero.at.y + roll(3) - 2 };
    return { x, y };
  }
  /** Steps at random would never get as far as the next room. */
  function onward(): Command {
    const { path: [step] = [], command } = previewExplore(game) ?? {};
    return step ? { type: "step", dx: step.x - hero.at.x, dy: step.y - hero.at.y } : command ?? { type: "search" };
  }
  return {
    take_stairs: [floor || mouths.length > 0 ? 1 : 0, () => ({ type: "take_stairs", at: at(floor?.stairs ?? mouths) })],
    unlock: [weight, () => ({ type: "unlock", at: at(floor?.locks) })],
    pick_lock: [weight, () => ({ type: "pick_lock", at: at(floor && [...floor.locks, ...floor.caches]) })],
    force_lock: [weight, () => ({ type: "force_lock", at: at(floor?.caches) })],
    open_cache: [weight, () => ({ type: "open_cache", at: at(floor?.caches) })],
    climb: [weight, () => ({ type: "climb", at: at(floor?.climbs) })],
    read: [weight, () => ({ type: "read", at: at(floor?.inscriptions) })],
    search: [30 * weight, () => roll(30) === 1 ? { type: "search" } : onward()],
    hold_still: [weight, () => ({ type: "hold_still" })],
    leave_dungeon: [weight, () => ({ type: "leave_dungeon" })],
  };
}
