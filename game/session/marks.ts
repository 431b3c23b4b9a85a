/** What the keys can aim at. */
import { type Choice, type CreatureView, type Game, type Point, previewDeed, type View } from "@theriapolis/core";
import { distance } from "../../core/math/grid.ts";
import type { Side } from "../../core/rules/creature.ts";
import { betterSpot } from "./best_spot.ts";

export type Mark = CreatureView | Point;

export function placeOf(mark: Mark): Point {
  const { x, y } = "id" in mark ? mark.at : mark;
  return { x, y };
}

/** The living of one side who are in sight, nearest first. */
export function nearestOf({ creatures, fight, hero }: View, wanted: Side): CreatureView[] {
  const from = (fight?.active ?? hero).at;
  return creatures.filter(({ side, life }) => side === wanted && life.state !== "dead")
    .sort((a, b) => distance(from, a.at) - distance(from, b.at));
}

/** A foe who is knocked out is nothing to aim at. */
export function isDownedFoe({ side, life }: CreatureView): boolean {
  return side === "hostile" && life.state !== "up";
}

function standingFoes(view: View): CreatureView[] {
  return nearestOf(view, "hostile").filter((foe) => !isDownedFoe(foe));
}

/** All that a choice suits, the likeliest first. */
export function marksFor(view: View, choice: Choice | undefined): readonly Mark[] {
  if (choice?.spots.length) return choice.spots;
  if (!choice?.helpful) return standingFoes(view);
  return nearestOf(view, "party").sort((a, b) => a.hp / a.maxHp - b.hp / b.maxHp);
}

function reaches(game: Game, { deed, aim }: Choice, mark: Mark): boolean {
  if (!("id" in mark)) return true;
  const preview = previewDeed(game, deed, aim === "tile" ? { at: placeOf(mark) } : { target: mark.id });
  return preview !== undefined && !preview.refused && preview.targets.some(({ id }) => id === mark.id);
}

/** The keys ask for it many times over, and a choice is dealt afresh whenever anything happens. */
const placings = new WeakMap<Choice, { readonly foe: CreatureView; readonly mark: Mark }>();

function placed(game: Game, view: View, choice: Choice, foe: CreatureView): Mark {
  const known = placings.get(choice);
  if (known?.foe === foe) return known.mark;
  const mark = betterSpot(game, view, choice, foe, standingFoes(view)) ?? foe;
  placings.set(choice, { foe, mark });
  return mark;
}

/**
 * The first that a choice can reach this turn, trying the `favourite` before the rest. Failing that, the first. What is
 * aimed at a spot goes where it would do most good.
 */
export function likeliestMark(game: Game, view: View, choice?: Choice, favourite?: string): Mark | undefined {
  const isFavourite = (mark: Mark) => Number("id" in mark && mark.id === favourite);
  const marks = marksFor(view, choice).toSorted((a, b) => isFavourite(b) - isFavourite(a));
  const isAimed = choice && !choice.refused && choice.aim !== "nothing";
  const mark = isAimed && marks.find((mark) => reaches(game, choice, mark)) || marks[0];
  return isAimed && choice.aim === "tile" && !choice.helpful && mark && "id" in mark
    ? placed(game, view, choice, mark)
    : mark;
}
