import type { Point } from "@theriapolis/core";
import { length } from "../../../../../core/math/grid.ts";
import { roadsNear } from "../../../../../core/world/continent/lines.ts";
import { Surface } from "../../../../../core/world/tiles/chunk.ts";
import type { Ground } from "../../../../../core/world/ground/ground.ts";
import { eachTile, indexIn, tilesRound } from "../area.ts";
import { css, DARK_WOOD, rgb, shade, STONE, toned } from "../colour.ts";
import { box, fill, solid, TURN } from "../shapes.ts";
import type { Sheet } from "../sheet.ts";
import type { Survey } from "../survey.ts";
import { type Bond, layCourses } from "./courses.ts";
import { type Deck, deckOver, tilesJoinedTo } from "./deck.ts";
import { castShadow } from "./shadow.ts";

const PLANKS: Bond = { course: 0.34, length: 9, wander: 0.5, variety: 0.15, shadow: 0.36, lap: 0.04, joint: 0.03 };
const TIMBER = rgb("#ab8253");
/** How far the deck rests on each bank. */
const LANDING = 0.55;
const POST_SPACING = 1.7;
/** A bridge within this many radians of an axis is laid along it, as its tiles are. */
const NEARLY_SQUARE = 0.07;

/** Paints each group of bridge tiles as one straight deck, so that a diagonal bridge has no steps in its sides. */
export function paintBridges(sheet: Sheet, ground: Ground, survey: Survey): void {
  const seen = new Set<string>();
  const decks: Deck[] = [];
  eachTile(tilesRound(sheet.view, 3), (x, y) => {
    if (survey.surface[indexIn(survey, x, y)] !== Surface.Bridge || seen.has(`${x},${y}`)) return;
    const tiles = tilesJoinedTo({ x, y }, (x, y) => ground.surfaceAt(x, y) === Surface.Bridge);
    for (const tile of tiles) seen.add(`${tile.x},${tile.y}`);
    decks.push(deckOver(tiles, heading(ground, tiles)));
  });
  for (const deck of decks.sort((a, b) => a.y - b.y || a.x - b.x)) paintDeck(sheet, deck);
}

/** Along the road that crosses the bridge, or with no road, along whichever axis leads to more dry land. */
function heading(ground: Ground, tiles: readonly Point[]): number {
  const square = deckOver(tiles, 0);
  const bounds = {
    x: square.x - square.length / 2,
    y: square.y - square.width / 2,
    width: square.length,
    height: square.width,
  };
  const [road] = roadsNear(ground.world, bounds)
    .map(({ x0, y0, x1, y1 }) => ({
      angle: Math.atan2(y1 - y0, x1 - x0),
      away: length(square, { x: (x0 + x1) / 2, y: (y0 + y1) / 2 }),
    }))
    .sort((a, b) => a.away - b.away);
  if (road) {
    const squared = Math.round(road.angle / (TURN / 4)) * TURN / 4;
    return Math.abs(road.angle - squared) < NEARLY_SQUARE ? squared : road.angle;
  }
  const isWater = (x: number, y: number): boolean => ground.surfaceAt(x, y) <= Surface.ShallowWater;
  const wetSides = (dx: number, dy: number): number =>
    tiles.filter(({ x, y }) => isWater(x + dx, y + dy) || isWater(x - dx, y - dy)).length;
  return wetSides(0, 1) >= wetSides(1, 0) ? 0 : TURN / 4;
}

function paintDeck(sheet: Sheet, deck: Deck): void {
  const { scale } = sheet.patch;
  const pen = sheet.pen(deck.x, deck.y);
  // Planks lie across the way, so the pen's y axis runs along it.
  pen.rotate(deck.angle - TURN / 4);
  const [width, span] = [deck.width, deck.length + 2 * LANDING];
  const area = { x: -width / 2, y: -span / 2, width, height: span };

  castShadow(pen, { ...area, y: area.y + LANDING, height: deck.length }, 0.95, scale);
  for (const end of [-1, 1]) solid(pen, box(0, end * (span / 2 - 0.1), width + 0.5, 0.55, 0.08), STONE);
  const arch = pen.createLinearGradient(0, -span / 2, 0, span / 2);
  [-0.14, 0.06, 0.06, -0.14].forEach((light, i) => arch.addColorStop(i / 3, css(TIMBER, light)));
  fill(pen, box(0, 0, width, span, 0), arch);
  layCourses(pen, area, PLANKS, Math.round(deck.x + deck.y), scale);

  const bays = Math.max(1, Math.round(span / POST_SPACING));
  for (const x of [0.06 - width / 2, width / 2 - 0.06]) {
    fill(pen, box(x, 0, 0.42, span), shade(0.18));
    solid(pen, box(x, 0, 0.17, span), toned(DARK_WOOD, 0.15));
    if (sheet.zoom < 6) continue;
    for (let post = 0; post <= bays; post++) solid(pen, box(x, (post / bays - 0.5) * span, 0.3, 0.3), DARK_WOOD);
  }
}
