import type { Roller } from "../../../core/math/dice.ts";
import { distance } from "../../../core/math/grid.ts";
import { type Command, type Game, nextMoves, observeGathering, observeRecipes, type View } from "../../../core/mod.ts";
import { type Makers, picker } from "../makers.ts";

export const CRAFTS_TYPES = ["size_up", "gather", "craft"] as const;
/** It tries one of the recipes that it is nearest to making. */
const RECIPES_TRIED = 4;

export function craftsMakers(game: Game, view: View, roll: Roller): Makers<typeof CRAFTS_TYPES[number]> {
  const pick = picker(roll);
  const node = view.crafts.nodes.find(({ at, regrowsIn }) => regrowsIn === 0 && distance(at, view.hero.at) <= 1);
  const at = node?.at ?? { x: view.hero.at.x + 1, y: view.hero.at.y };
  function gather(): Command {
    const pattern = observeGathering(game, at)?.pattern;
    const moves: number[] = [];
    for (let move; pattern && (move = pick(nextMoves(pattern, moves))) !== undefined;) moves.push(move);
    return { type: "gather", at, moves };
  }
  function craft(): Command {
    const recipe = pick(observeRecipes(game).slice(0, RECIPES_TRIED));
    const { who, piece } = pick(recipe?.candidates ?? []) ?? {};
    return { type: "craft", recipe: recipe?.def.id ?? "", batch: roll(2), who, piece };
  }
  return { size_up: [1, () => ({ type: "size_up", at })], gather: [node ? 20 : 1, gather], craft: [1, craft] };
}
