/** Every recipe, set against what the party has. */
import { entry } from "../../math/table.ts";
import { nameOf } from "../../rules/items/bag.ts";
import { holdingsOf, type Possession } from "../../rules/items/holdings.ts";
import type { ItemDef } from "../../rules/items/item.ts";
import { defOf } from "../../rules/items/temper.ts";
import { whyNot } from "../apply.ts";
import { type Game, partyOf } from "../game.ts";
import type { RecipeDef, StationDef } from "./content.ts";
import { MOST_BATCH } from "./crafting.ts";
import { stacksIn } from "./gathering.ts";
import { stationsAtHand } from "./stations.ts";
import { countOf, ingredientsOf } from "./supplies.ts";
import { upgraded } from "./upgrades.ts";

/** A piece that a recipe would improve. */
export interface Candidate {
  readonly who: string;
  readonly owner: string;
  readonly piece: Possession;
  readonly name: string;
  readonly before: ItemDef;
  readonly after: ItemDef;
}

export interface RecipeView {
  readonly def: RecipeDef;
  readonly name: string;
  readonly icon: string;
  /** Left out for a tempering, which makes no one kind of thing. */
  readonly makes?: ItemDef;
  readonly station?: StationDef & { readonly atHand: boolean };
  readonly ingredients: readonly { readonly item: ItemDef; readonly needed: number; readonly had: number }[];
  /** Those in use come first. */
  readonly candidates: readonly Candidate[];
  /** The biggest batch that the party's things and fangs run to, wherever it stands. */
  readonly most: number;
  /** Whether one could be made here and now. */
  readonly ready: boolean;
}

function candidatesFor(game: Game, { product }: RecipeDef): Candidate[] {
  const { content } = game;
  const isBagged = ({ piece }: Candidate) => Number(typeof piece.which === "number");
  return partyOf(game).flatMap((owner) =>
    holdingsOf(owner).flatMap((held): Candidate[] => {
      const { piece, which } = held;
      const better = upgraded(content, product, owner, held);
      if (!better) return [];
      const [name, before, after] = [nameOf(content, piece), defOf(content, piece), defOf(content, better)];
      return [{ who: owner.id, owner: owner.name, piece: { item: piece.item, which }, name, before, after }];
    })
  ).sort((a, b) => isBagged(a) - isBagged(b));
}

function recipeView(game: Game, def: RecipeDef, atHand: ReadonlySet<string>): RecipeView {
  const { content, state } = game;
  const { product } = def;
  const makes = product.type === "temper" ? undefined : entry(content.items, product.item);
  const ingredients = stacksIn(def.ingredients).map(({ item, count }) => (
    { item: entry(content.items, item), needed: count, had: countOf(ingredientsOf(game, item)) }
  ));
  const candidates = candidatesFor(game, def);
  const most = Math.min(
    product.type === "make" ? MOST_BATCH : Math.min(1, candidates.length),
    def.fee > 0 ? Math.floor(state.fangs / def.fee) : Infinity,
    ...ingredients.map(({ had, needed }) => Math.floor(had / needed)),
  );
  const { who, piece } = candidates[0] ?? {};
  return {
    def,
    name: def.name ?? makes!.name,
    icon: def.icon ?? makes!.icon,
    makes,
    station: def.station ? { ...entry(content.stations, def.station), atHand: atHand.has(def.station) } : undefined,
    ingredients,
    candidates,
    most,
    ready: most > 0 && whyNot(game, { type: "craft", recipe: def.id, who, piece }) === undefined,
  };
}

/** What can be made now, then what lacks only the place, and then the rest by how much of each the party has. */
export function observeRecipes(game: Game): RecipeView[] {
  const atHand = stationsAtHand(game);
  function nearness({ ready, most, ingredients }: RecipeView): number {
    const had = ingredients.reduce((total, { had, needed }) => total + Math.min(1, had / needed), 0);
    return ready ? 3 : most > 0 ? 2 : had / ingredients.length;
  }
  return [...game.content.recipes.values()].map((def) => recipeView(game, def, atHand))
    .sort((a, b) => nearness(b) - nearness(a));
}
