/** What the party's nose reaches. Everything that it is shown of trails, or can do with them, goes through here. */
import { around, contains, distance } from "../../math/grid.ts";
import { maskHas } from "../../math/sight.ts";
import { REMEMBERED_SECONDS } from "../../society/people/detours.ts";
import { PARTY } from "../../society/society.ts";
import { type Game, heroOf } from "../game.ts";
import { longestHeld } from "../sky/weathering.ts";
import { partySight } from "../surroundings/perception.ts";
import { lurkerTrails } from "./foe_trails.ts";
import { folkTrails } from "./folk_trails.ts";
import { laidTrails } from "./laid_trails.ts";
import { type Nose, NOSES } from "./noses.ts";
import { isWet, type Print, staleness, type Trail } from "./trail.ts";

/** The unbroken parts of trails that are fresh enough, near enough, and on dry ground that is in sight or underfoot. */
export function sniff(game: Game, nose: Nose): Trail[] {
  const { ground, state: { clock, scent } } = game;
  const { lasts, tiles } = NOSES[nose];
  const { x, y } = heroOf(game).at;
  const area = around({ x, y }, tiles);
  const sight = partySight(game);
  const trails: Trail[] = [
    ...scent.stretches.map(({ guise, fade, prints }) => ({ by: PARTY, guise, fade, prints })),
    ...scent.runaways,
    ...laidTrails(game),
    ...folkTrails(game, area, clock - Math.min(longestHeld(game, lasts), REMEMBERED_SECONDS)),
    ...lurkerTrails(game, area),
  ];
  const parts: Trail[] = [];
  for (const trail of trails) {
    const { by, guise, template, fade } = trail;
    let prints: Print[] | undefined;
    for (const print of trail.prints) {
      const isReached = contains(area, print.x, print.y) && staleness(game, print, trail) <= lasts &&
        (maskHas(sight, print.x, print.y) || distance(print, { x, y }) <= 1) && !isWet(ground, print);
      if (!isReached) prints = undefined;
      else if (prints) prints.push(print);
      else parts.push({ by, guise, template, fade, prints: prints = [print] });
    }
  }
  return parts;
}

/** When the freshest of some trails was laid. */
export function latestOf(trails: readonly Trail[]): number {
  return Math.max(...trails.map(({ prints }) => prints.at(-1)!.time));
}
