/** Ground where the party has no business. */
import { contains, enclosing, type Point, type Rect } from "../../math/grid.ts";
import { locate } from "../../society/people/places.ts";
import { isSo } from "../../society/predicate.ts";
import type { Game } from "../game.ts";
import { occasionOf } from "../townsfolk/occasions.ts";

/** What is off limits at this hour in the town that a tile is in. */
export function offLimitsAbout(game: Game, { x, y }: Point): Rect[] {
  const { content, census, ground } = game;
  const town = ground.settlementAt(x, y)?.id;
  return [...content.off_limits.values()].flatMap((def) => {
    if (def.town !== town) return [];
    const { settlement, plan } = census.folkOf(town);
    const corners = def.corners.flatMap((tile) => locate(content, settlement, plan, { ...def, tile }).post ?? []);
    return corners.length > 0 && isSo(def.when, occasionOf(game)) ? [enclosing(corners, 0)] : [];
  });
}

export function isOffLimits(game: Game, at: Point): boolean {
  return offLimitsAbout(game, at).some((area) => contains(area, at.x, at.y));
}
