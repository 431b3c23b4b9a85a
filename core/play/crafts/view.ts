/** Nodes and stations as the party sees them. */
import { around, type Point } from "../../math/grid.ts";
import { maskHas } from "../../math/sight.ts";
import { entry } from "../../math/table.ts";
import type { ItemDef } from "../../rules/items/item.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { uncapitalised } from "../../rules/words.ts";
import { formatDuration, MINUTE } from "../../world/clock.ts";
import { type Game, heroOf } from "../game.ts";
import { partySight } from "../surroundings/perception.ts";
import type { Interaction } from "../views/interactions.ts";
import type { NodeDef } from "./content.ts";
import { type Minigame, type Pattern, thresholdsOf } from "./games/pattern.ts";
import { patternAt, stacksIn, workableNode } from "./gathering.ts";
import { type GatheringNode, nodesIn, secondsToRegrow } from "./nodes.ts";
import { stationsOn, tilesWithin } from "./stations.ts";
import { hasMaterial } from "./supplies.ts";

const VERBS: Readonly<Record<Minigame, string>> = { fishing: "Fish", mining: "Mine", foraging: "Forage" };

export interface NodeView extends GatheringNode {
  /** Seconds until it can be gathered again, or 0. */
  readonly regrowsIn: number;
  /** The names of the most that it gives. */
  readonly gives: string;
}

export interface CraftsView {
  /** Those in sight, outside a fight. */
  readonly nodes: readonly NodeView[];
}

export interface Gathering extends GatheringNode {
  readonly pattern: Pattern;
  /** The lowest first. */
  readonly grades: readonly {
    readonly threshold: number;
    readonly haul: readonly { readonly item: ItemDef; readonly count: number }[];
  }[];
}

function givenBy({ content }: Game, { yields }: NodeDef): string {
  return Object.keys(yields.at(-1)!).map((item) => entry(content.items, item).name).join(", ");
}

export function craftsView(game: Game): CraftsView {
  if (game.state.fight || game.state.journey) return { nodes: [] };
  const sight = partySight(game);
  const seen = nodesIn(game, sight).filter(({ at }) => maskHas(sight, at.x, at.y));
  return {
    nodes: seen.map(({ at, def }) => ({ at, def, regrowsIn: secondsToRegrow(game, at), gives: givenBy(game, def) })),
  };
}

/** The game that a node offers, if the party could play it now. */
export function observeGathering(game: Game, at: Point): Gathering | undefined {
  const node = workableNode(game, at);
  if (isRefusal(node)) return undefined;
  const pattern = patternAt(game, node);
  const grades = thresholdsOf(pattern).map((threshold, i) => ({
    threshold,
    haul: stacksIn(node.def.yields[i]!).map(({ item, count }) => ({ item: entry(game.content.items, item), count })),
  }));
  return { ...node, pattern, grades };
}

/** A station is offered only to a party that carries something to work there. */
export function craftsInteractions(game: Game): Interaction[] {
  const { at: hero } = heroOf(game);
  const nodes = nodesIn(game, around(hero, hero.span)).filter(({ at }) => secondsToRegrow(game, at) === 0)
    .map(({ at, def }): Interaction => ({
      label: `${VERBS[def.game]}: ${def.name}`,
      at,
      command: { type: "size_up", at },
      icon: def.icon,
      hint: `${givenBy(game, def)} · ${formatDuration(def.minutes * MINUTE)}`,
    }));
  const stations = tilesWithin(game, 1).flatMap((at) =>
    stationsOn(game, at).filter(({ id }) => hasMaterial(game, id)).map(({ name, icon }): Interaction => (
      { label: `Craft at the ${uncapitalised(name)}`, at, command: { type: "size_up", at }, icon }
    ))
  );
  return [...nodes, ...stations];
}
