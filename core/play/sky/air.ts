/** What the hour, the weather and the lamps do to sight. */
import { type Body, contains, type Point, tilesOf } from "../../math/grid.ts";
import { lerp } from "../../math/scalar.ts";
import { entry } from "../../math/table.ts";
import { layerOf } from "../../rules/effects/layer.ts";
import { holdingsOf } from "../../rules/items/holdings.ts";
import { type Air, type Board, LEAST_SIGHT, SIGHT_RADIUS } from "../../rules/scene.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { calendar, daylight } from "../../world/clock.ts";
import type { Ground } from "../../world/ground/ground.ts";
import { glowAt } from "../../world/sky/lamplight.ts";
import { isUnderground } from "../../world/underground.ts";
import { type Game, partyOf } from "../game.ts";
import type { WeatherDef } from "./content.ts";
import { isSheltered, weatherOver } from "./weather.ts";

/** How far a party with no lantern sees what no lamp lights. It always has a rushlight. */
const DARK_SIGHT = { night: 8, underground: LEAST_SIGHT } as const;

/** All that the air depends on. The ranges are in tiles, and leave the weather out. */
interface Conditions {
  readonly weather: WeatherDef;
  readonly above: number;
  readonly below: number;
}

const boards = new WeakMap<Ground, Conditions & { readonly board: Board }>();

/** How far the best light in the party's bags lets it see in the dark, or the best eyes among it. */
export function partyLight(game: Game): number {
  const { content } = game;
  let best = 0;
  for (const member of partyOf(game)) {
    for (const { grants } of sheetOf(content, member.build).traits) best = Math.max(best, grants?.darkvision ?? 0);
    for (const { piece } of holdingsOf(member)) {
      const item = entry(content.items, piece.item);
      if (item.kind === "gear") best = Math.max(best, item.light ?? 0);
    }
  }
  return best;
}

/** How far anyone near the party sees what no lamp lights, weather aside. Its lantern or its shining eyes show it, too. */
export function darkSight({ state: { clock, sky: { light } } }: Game, underground: boolean): number {
  const unaided = underground ? DARK_SIGHT.underground : lerp(DARK_SIGHT.night, SIGHT_RADIUS, daylight(clock));
  return Math.max(light, Math.round(unaided));
}

/** Whether the sun or a lamp shows who is on a tile. */
export function isLit({ ground, state }: Game, at: Point): boolean {
  return !isUnderground(at) && calendar(state.clock).phase !== "night" || glowAt(ground, at.x, at.y) !== undefined;
}

function airOf(ground: Ground, { weather, above, below }: Conditions): Air {
  const { name, modifiers, sight } = weather;
  const layer = modifiers.length > 0 ? layerOf([{ name, modifiers, triggers: [] }]) : undefined;
  const isLamplit = (body: Body) => tilesOf(body).some(({ x, y }) => glowAt(ground, x, y));
  const sharesRoof = (eye: Point, { x, y }: Point) => {
    const building = ground.buildingAt(eye.x, eye.y);
    return building !== undefined && contains(building, x, y);
  };
  return {
    leastSight: (eye) => isUnderground(eye) ? below : Math.min(above, sight),
    sightOf(eye, body) {
      const unlit = isUnderground(eye) ? below : above;
      const clear = sight === SIGHT_RADIUS || isUnderground(eye) || sharesRoof(eye, body) ? SIGHT_RADIUS : sight;
      return unlit >= clear || isLamplit(body) ? clear : unlit;
    },
    weatherAt: (at) => layer && !isSheltered(ground, at) ? layer : undefined,
  };
}

/** The ground, under the sky as it is now. Every pair of eyes asks for it, so it is kept until the sky changes. */
export function skyBoard(game: Game): Board {
  const { ground } = game;
  const weather = weatherOver(game);
  const above = darkSight(game, false);
  const below = darkSight(game, true);
  const known = boards.get(ground);
  if (known?.weather === weather && known.above === above && known.below === below) return known.board;
  const board: Board = {
    passageAt: (x, y) => ground.passageAt(x, y),
    isOpaque: (x, y) => ground.isOpaque(x, y),
    fixtureAt: (x, y) => ground.fixtureAt(x, y),
    air: airOf(ground, { weather, above, below }),
  };
  boards.set(ground, { weather, above, below, board });
  return board;
}
