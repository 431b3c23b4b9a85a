/** Ground where the party has no business. */
import { contains, enclosing, type Point } from "../../math/grid.ts";
import { locate } from "../../society/people/places.ts";
import { isSo } from "../../society/predicate.ts";
import type { Game } from "../game.ts";
import { occasionOf } from "../townsfolk/occasions.ts";

export function isOffLimits(game: Game, { x, y }: Point): boolean {
  const { content, census, ground } = game;
  const town = ground.settlementAt(x, y)?.id;
  return [...content.off_limits.values()].some((def) => {
    if (def.town !== town) return false;
    const { settlement, plan } = census.folkOf(town);
    const corners = def.corners.flatMap((tile) => locate(content, settlement, plan, { ...def, tile }).post ?? []);
    return corners.length > 0 && contains(enclosing(corners, 0), x, y) && isSo(def.when, occasionOf(game));
  });
}
