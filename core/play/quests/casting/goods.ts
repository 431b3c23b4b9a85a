/** Finding goods to ask for. */
import { sum } from "../../../math/dice.ts";
import { pick } from "../../../math/draws.ts";
import { around, type Point } from "../../../math/grid.ts";
import { entry } from "../../../math/table.ts";
import { calendar, DAY } from "../../../world/clock.ts";
import { type GatheringNode, nodesIn } from "../../crafts/nodes.ts";
import { partyLevel } from "../../fights/difficulty.ts";
import type { Game } from "../../game.ts";
import type { GoodsDef, RoleDef } from "../content.ts";
import type { Casting, Found } from "./casting.ts";

/** Each chunk looked at has to be made, so the search keeps near. */
const NEAR_TILES = 96;
/** What is asked for stays in season at least this long. */
const IN_SEASON_FOR = 7 * DAY;
/** The index in a node's `yields` of a fine result, which is as well as anyone is expected to play. */
const FINE = 1;
/** The draw is among so many of the highest level that the party has reached. */
const SHORTLIST = 4;

export function nodesNear(game: Game, town: Point): GatheringNode[] {
  const { season } = calendar(game.state.clock + IN_SEASON_FOR);
  return nodesIn(game, around(town, NEAR_TILES))
    .filter(({ def: { seasons } }) => seasons.length === 0 || seasons.includes(season));
}

function isSold({ content }: Game, item: string): boolean {
  return [...content.shops.values()].some(({ stock }) => stock.some(({ items }) => items.includes(item)));
}

function gatherable({ game, town }: Casting, among: readonly GoodsDef[]): GoodsDef[] {
  const nodes = nodesNear(game, town);
  return among.filter(({ item, count }) =>
    !isSold(game, item) && sum(nodes.map(({ def }) => def.yields[FINE]![item] ?? 0)) >= count
  );
}

export function findGoods(casting: Casting, { among, gathered }: RoleDef & { is: "goods" }): Found | undefined {
  const { game, next } = casting;
  const open = (gathered ? gatherable(casting, among) : among).filter(({ level }) => level <= partyLevel(game));
  const least = open.map(({ level }) => level).sort((a, b) => b - a).slice(0, SHORTLIST).at(-1) ?? 0;
  const goods = pick(next, open.filter(({ level }) => level >= least));
  if (!goods) return undefined;
  const { item: id, name, count, level } = goods;
  return { id, name, count, value: { level, fangs: count * entry(game.content.items, id).cost_fang } };
}
