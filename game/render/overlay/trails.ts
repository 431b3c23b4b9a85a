/** Scent trails, as wisps that thin with age. */
import type { Point, Scent, View } from "@theriapolis/core";
import { length } from "../../../core/math/grid.ts";
import { mixText, unit } from "../../../core/math/hash.ts";
import { lerp } from "../../../core/math/scalar.ts";
import type { Whiff } from "../../../core/play/scent/mod.ts";
import { formatDuration, MINUTE } from "../../../core/world/clock.ts";
import { dotted } from "../../words.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { BODY_FACE, CREAM } from "../palette.ts";
import { textScale } from "../viewing.ts";
import { disc, type Easel, magnified } from "./easel.ts";
import type { Film } from "./film.ts";

/** By a clade's place in the pack. They are light, to show at night, and none is a foe's red. */
const CLADE_COLOURS = ["#6fc3ff", "#ffc24d", "#c79bff", "#ff9152", "#8fe86f", "#4fe6d0", "#ff9fd2", "#f2f07a"];
const FOE_COLOUR = "#ff6a5c";
const SHADE = "#140c1c";
/** In tiles. Someone who has only shuffled about can be seen well enough. */
const SHORTEST_WALK = 3;
const POINTS_PER_TILE = 5;
/** A heading is taken between the points so far behind and ahead. */
const LOOK_AHEAD = 2;
/** In tiles: how far to one side of the way each scent keeps, how far it sways, and how long it takes to thin out. */
const LANE = 0.3;
const SWAY = 0.11;
const TAPER = 1.3;
const TILES_PER_ARROW = 2;

type Prominence = "picked" | "distinct" | "haze";

/** Widths are in tiles. */
const STYLES: Readonly<Record<Prominence, { width: number; alpha: number }>> = {
  picked: { width: 0.2, alpha: 1 },
  distinct: { width: 0.15, alpha: 1 },
  haze: { width: 0.06, alpha: 0.3 },
};

/** A point of a wisp, in tiles, with the way that it is heading and how full it is there. */
interface Curl extends Point {
  readonly heading: Point;
  readonly body: number;
  readonly strength: number;
}

export function scentColour({ source }: Pick<Scent, "source">): string {
  if (typeof source === "number") return CLADE_COLOURS[source % CLADE_COLOURS.length]!;
  return source === "foe" ? FOE_COLOUR : CREAM;
}

/** A cubic B-spline through the middles of the tiles, which irons out the steps of the grid. */
function eased(wisp: readonly Whiff[], along: number): Point {
  const [i, t] = [Math.floor(along), along % 1];
  const weights = [(1 - t) ** 3, 3 * t ** 3 - 6 * t * t + 4, -3 * t ** 3 + 3 * t * t + 3 * t + 1, t ** 3];
  const point = { x: 0.5, y: 0.5 };
  weights.forEach((weight, k) => {
    const { x, y } = wisp[Math.max(0, Math.min(wisp.length - 1, i + k - 1))]!;
    point.x += x * weight / 6;
    point.y += y * weight / 6;
  });
  return point;
}

/** The sway depends on the place, and not on how much of the trail shows, so that it holds still as the party walks. */
function curlsOf(wisp: readonly Whiff[], whim: number, strand: number): Curl[] {
  const last = wisp.length - 1;
  const count = last * POINTS_PER_TILE + 1;
  const way = Array.from({ length: count + LOOK_AHEAD }, (_, i) => eased(wisp, i / POINTS_PER_TILE));
  return way.slice(0, count).map(({ x, y }, i) => {
    const along = i / POINTS_PER_TILE;
    const [behind, ahead] = [way[Math.max(0, i - LOOK_AHEAD)]!, way[i + LOOK_AHEAD]!];
    const stride = Math.hypot(ahead.x - behind.x, ahead.y - behind.y) || 1;
    const heading = { x: (ahead.x - behind.x) / stride, y: (ahead.y - behind.y) / stride };
    const phase = 97 * whim + 2.4 * strand;
    const wave = Math.sin(1.9 * x + 0.5 * y + phase) + Math.sin(2.1 * y - 0.4 * x + 1.7 * phase);
    const aside = LANE * (2 * whim - 1) + SWAY * wave * (strand === 0 ? 0.7 : 1.4);
    const swell = 0.78 + 0.22 * Math.sin(1.3 * (x + y) + 3 * phase);
    const body = swell * Math.sqrt(Math.min(1, along / TAPER, 2 * (last - along) / TAPER));
    return {
      x: x - heading.y * aside,
      y: y + heading.x * aside,
      heading,
      body,
      strength: wisp[Math.round(along)]!.strength,
    };
  });
}

function fillRibbon(easel: Easel, curls: readonly Curl[], width: number, colour: string, alpha: number): void {
  const { pen } = easel;
  const edge = (side: number) =>
    curls.map(({ x, y, heading, body, strength }) => {
      const half = side * width * body * lerp(0.5, 1, strength) / 2;
      return easel.at({ x: x - heading.y * half, y: y + heading.x * half });
    });
  pen.beginPath();
  for (const { x, y } of [...edge(1), ...edge(-1).reverse()]) pen.lineTo(x, y);
  Object.assign(pen, { fillStyle: colour, globalAlpha: alpha });
  pen.fill();
}

function drawArrows(easel: Easel, curls: readonly Curl[], size: number, colour: string, alpha: number): void {
  const { pen } = easel;
  pen.beginPath();
  const gap = TILES_PER_ARROW * POINTS_PER_TILE;
  for (let i = Math.max(2, curls.length - 1 - POINTS_PER_TILE); i > 1; i -= gap) {
    const { heading: { x: dx, y: dy }, ...curl } = curls[i]!;
    const { x, y } = easel.at(curl);
    pen.moveTo(x + dx * size, y + dy * size);
    pen.lineTo(x - (dx + dy) * size * 0.75, y - (dy - dx) * size * 0.75);
    pen.lineTo(x - dx * size * 0.2, y - dy * size * 0.2);
    pen.lineTo(x - (dx - dy) * size * 0.75, y - (dy + dx) * size * 0.75);
    pen.closePath();
  }
  Object.assign(pen, {
    globalAlpha: alpha,
    strokeStyle: `${SHADE}99`,
    lineWidth: 2,
    lineJoin: "round",
    fillStyle: colour,
  });
  pen.stroke();
  pen.fill();
}

/** Where someone has only stood. */
function drawPool(easel: Easel, tile: Point, colour: string, alpha: number): void {
  const { pen, zoom } = easel;
  const { x, y } = easel.middleOf(tile);
  const glow = pen.createRadialGradient(x, y, 0, x, y, 0.85 * zoom);
  glow.addColorStop(0.35, colour);
  glow.addColorStop(1, `${colour}00`);
  pen.globalAlpha = alpha * 0.55;
  disc(pen, x, y, 0.85 * zoom, glow);
}

function drawWisp(easel: Easel, scent: Scent, wisp: readonly Whiff[], prominence: Prominence): void {
  const { width, alpha: most } = STYLES[prominence];
  const colour = scentColour(scent);
  const alpha = most * lerp(prominence === "picked" ? 0.75 : 0.5, 1, wisp[wisp.length >> 1]!.strength);
  if (wisp.length === 1) return prominence === "picked" ? drawPool(easel, wisp[0]!, colour, alpha) : undefined;
  const whim = unit(mixText(0, scent.id));
  const curls = curlsOf(wisp, whim, 0);
  if (prominence === "haze") return fillRibbon(easel, curls, width, colour, alpha);
  fillRibbon(easel, curls, 2 * width, SHADE, 0.22 * alpha);
  for (const spread of [4.6, 3.2, 2]) fillRibbon(easel, curls, spread * width, colour, 0.13 * alpha);
  for (const strand of [1, 2]) fillRibbon(easel, curlsOf(wisp, whim, strand), 0.28 * width, colour, 0.7 * alpha);
  fillRibbon(easel, curls, width, colour, 0.85 * alpha);
  fillRibbon(easel, curls, 0.3 * width, "#ffffff", 0.7 * alpha);
  drawArrows(easel, curls, easel.zoom * (0.07 + 0.65 * width), colour, alpha);
}

export function scentAge({ age }: Pick<Scent, "age">): string {
  return age < MINUTE ? "fresh" : formatDuration(age);
}

/** Its clade's head tells a scent from others where colour does not. It goes on the clear spot that is nearest the hero. */
function drawLabel(easel: Easel, scent: Scent, isPicked: boolean, hero: Point, taken: Point[]): void {
  const { pen } = easel;
  const scale = textScale.peek();
  const isClear = (tile: Point) =>
    taken.every((it) => Math.abs(it.x - tile.x) > 2 * scale || Math.abs(it.y - tile.y) > scale);
  const [tile] = scent.wisps.at(-1)!.filter(isClear).sort((a, b) => length(a, hero) - length(b, hero));
  if (!tile) return;
  taken.push(tile);
  const name = isPicked || scent.source === "foe" ? scent.name ?? scent.kind : scent.name;
  const text = dotted(name, scentAge(scent), scent.forged && "forged");
  const height = isPicked ? 24 : 20;
  Object.assign(pen, { font: `700 ${height / 2 + 3}px ${BODY_FACE}`, textAlign: "left", textBaseline: "middle" });
  const width = pen.measureText(text).width + height + 11;
  const middle = easel.middleOf(tile);
  const left = middle.x - width / 2;
  const colour = scentColour(scent);
  pen.beginPath();
  pen.roundRect(left, middle.y - height / 2, width, height, height / 2);
  Object.assign(pen, { fillStyle: `${SHADE}e6`, strokeStyle: colour, lineWidth: 1 });
  pen.fill();
  pen.stroke();
  pen.fillStyle = colour;
  fillIcon(pen, scent.icon, left + height / 2 + 2, middle.y, height - 4);
  pen.fillText(text, left + height + 3, middle.y + 0.5);
}

/** The world dims for someone who is attending to their nose, and most where the nose does not reach. */
function drawVeil(easel: Easel, hero: Point, reach: number): void {
  const { pen, zoom, width, height } = easel;
  const { x, y } = easel.middleOf(hero);
  const veil = pen.createRadialGradient(x, y, 0.6 * reach * zoom, x, y, 1.5 * reach * zoom);
  veil.addColorStop(0, `${SHADE}5c`);
  veil.addColorStop(1, `${SHADE}94`);
  pen.fillStyle = veil;
  pen.fillRect(0, 0, width, height);
}

/** A market square holds dozens of scents. Foes' stand out, and the freshest that has been walked of each clade. */
function outstanding(scents: readonly Scent[]): Scent[] {
  const walked = scents.filter(({ source, wisps }) => source !== "party" && wisps.at(-1)!.length > SHORTEST_WALK);
  return walked.filter((scent) =>
    scent.source === "foe" || walked.find(({ source }) => source === scent.source) === scent
  );
}

export function drawTrails(easel: Easel, film: Film, view: View): void {
  const { scent: { scents, quarry, reach }, creatures, hero } = view;
  if (reach === 0 || easel.zoom < GROUND_ZOOM) return film.clear();
  const picked = scents.filter(({ id, isSought }) => quarry === undefined ? isSought : id === quarry);
  const isPicking = quarry !== undefined || picked.length > 0;
  const front = isPicking ? picked : outstanding(scents);
  film.lay(easel, view, (sheet) => {
    drawVeil(sheet, hero.at, reach);
    for (const scent of [...scents.filter((scent) => !front.includes(scent)), ...front.toReversed()]) {
      const prominence = !front.includes(scent) ? "haze" : isPicking ? "picked" : "distinct";
      for (const wisp of scent.wisps) drawWisp(sheet, scent, wisp, prominence);
    }
  });
  const taken: Point[] = creatures.map(({ at }) => at);
  magnified(
    easel,
    textScale.peek(),
    (large) => front.forEach((one) => drawLabel(large, one, isPicking, hero.at, taken)),
  );
}
