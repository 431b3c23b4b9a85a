/** Where the keys first put an area, or anything else that is aimed at a spot. */
import { type Choice, type CreatureView, type Game, type Point, previewDeed, type View } from "@theriapolis/core";
import { sum } from "../../core/math/dice.ts";
import { distance } from "../../core/math/grid.ts";

/** So many of the nearest foes are paired up. Each spot that is tried costs a preview. */
const MOST_PAIRED = 5;
/** What it is worth to catch one of a side. */
const WORTH = { hostile: 1, party: -2, neutral: -2 } as const;

function between(from: Point, to: Point, share: number): Point {
  return { x: Math.round(from.x + (to.x - from.x) * share), y: Math.round(from.y + (to.y - from.y) * share) };
}

function middleOf({ at: { x, y, span } }: CreatureView): Point {
  return { x: x + (span - 1) / 2, y: y + (span - 1) / 2 };
}

/** The nearest to a foe that takes no walk, on the way from them to the user. */
function withoutWalking(game: Game, { deed }: Choice, user: Point, foe: Point): Point | undefined {
  const steps = distance(user, foe);
  return Array.from({ length: steps }, (_, step) => between(foe, user, step / steps)).find((at) => {
    const preview = previewDeed(game, deed, { at });
    return preview && !preview.refused && preview.path.length === 0;
  });
}

/**
 * A better spot than the tile of `foe`, if there is one: for an area, one that catches more foes or fewer friends, and
 * for a summons or a leap, one that leaves the user standing where they are.
 */
export function betterSpot(
  game: Game,
  view: View,
  choice: Choice,
  foe: CreatureView,
  foes: readonly CreatureView[],
): Point | undefined {
  const user = (view.fight?.active ?? view.hero).at;
  const own = { x: foe.at.x, y: foe.at.y };
  const first = previewDeed(game, choice.deed, { at: own });
  if (!first || first.refused) return undefined;
  if (first.tiles.length === 0) return first.path.length > 0 ? withoutWalking(game, choice, user, own) : undefined;

  const sides = new Map(view.creatures.map(({ id, side }) => [id, side]));
  function worthOf(at: Point): number {
    const preview = previewDeed(game, choice.deed, { at });
    if (!preview || preview.refused || preview.path.length > first!.path.length) return -Infinity;
    return sum(preview.targets.map(({ id }) => WORTH[sides.get(id) ?? "neutral"]));
  }
  const middles = foes.slice(0, MOST_PAIRED).map(middleOf);
  const beyond = between(user, own, 1 + 1 / Math.max(1, distance(user, own)));
  const spots = [
    own,
    beyond,
    ...middles.flatMap((one, i) => middles.slice(i).map((other) => between(one, other, 0.5))),
  ];
  const worths = spots.map(worthOf);
  const best = worths.indexOf(Math.max(...worths));
  return best > 0 ? spots[best] : undefined;
}
