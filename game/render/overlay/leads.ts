/** What the journal puts on the map: rumoured sites, and carriers where their timetables have them. */
import type { Point, Rect } from "../../../core/math/grid.ts";
import { clamp, smoothstep } from "../../../core/math/scalar.ts";
import type { CarrierView, LeadView } from "../../../core/play/journal/mod.ts";
import type { View } from "../../../core/play/observe.ts";
import { runInBrief } from "../../ui/dialogs/journal/words.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { BODY_FACE, CREAM, GOLD, INK, SKY } from "../palette.ts";
import type { Pen } from "../patches/compose.ts";
import { disc, type Easel, onScreen, ring, stamp } from "./easel.ts";
import { box, isFree } from "./place_layout.ts";
import type { Landmark } from "./places.ts";

const RUMOUR = "#6b3f8f";
const LEAD_RADIUS = 9;
/** Between a town's and a village's, so that a rumour is not lost under a hamlet. */
const LEAD_RANK = 3.5;
/** In CSS pixels. */
const WAGON_RADIUS = 11;
const TAG = { height: 34, padding: 8, gaps: [7, 24, 48] };
const FONTS = { name: `700 13px ${BODY_FACE}`, run: `12px ${BODY_FACE}` };
const SIDES = [[1, 0], [-1, 0], [0, -1], [0, 1], [1, -1], [-1, -1], [1, 1], [-1, 1]] as const;

function paintQuestionMark(pen: Pen): void {
  disc(pen, 0.5, 1.5, LEAD_RADIUS + 2, "#0004");
  disc(pen, 0, 0, LEAD_RADIUS + 1.5, CREAM);
  disc(pen, 0, 0, LEAD_RADIUS, RUMOUR);
  Object.assign(pen, { font: `700 16px ${BODY_FACE}`, textAlign: "center", textBaseline: "middle", fillStyle: CREAM });
  pen.fillText("?", 0, 0.5);
}

const LEAD_STYLE = {
  font: `700 13px ${BODY_FACE}`,
  size: 13,
  radius: LEAD_RADIUS,
  disc: RUMOUR,
  glyph: CREAM,
  namedFrom: 0,
  paint: paintQuestionMark,
};

/** As landmarks, rumoured sites share the map's lettering, its tips and its way of setting out. */
export function withLeads(landmarks: readonly Landmark[], leads: readonly LeadView[]): Landmark[] {
  const rumours = leads.map(({ at, name, within }): Landmark => {
    const description = within > 0 ? "Rumoured, somewhere near here" : "Rumoured";
    return { ...at, name, description, rank: LEAD_RANK, style: LEAD_STYLE };
  });
  return [...landmarks, ...rumours].sort((a, b) => a.rank - b.rank);
}

function drawDoubt(easel: Easel, { at, within }: LeadView): void {
  const [{ x, y }, radius] = [easel.middleOf(at), within * easel.zoom];
  if (radius < 2 * LEAD_RADIUS || !onScreen(easel, { x, y }, radius)) return;
  disc(easel.pen, x, y, radius, `${RUMOUR}1c`);
  ring(easel.pen, x, y, radius, `${RUMOUR}cc`, 1.5);
}

function paintWagon(pen: Pen): void {
  disc(pen, 0, 0, WAGON_RADIUS, INK);
  disc(pen, 0, 0, WAGON_RADIUS - 1.3, SKY);
  pen.fillStyle = INK;
  fillIcon(pen, "old-wagon", 0, 0, 1.4 * WAGON_RADIUS);
}

function paintTag(pen: Pen, name: string, run: string, width: number): void {
  const left = -width / 2;
  pen.beginPath();
  pen.roundRect(left, -TAG.height / 2, width, TAG.height, [TAG.height / 2, 5, 5, TAG.height / 2]);
  pen.fillStyle = "#1f1a15e8";
  pen.fill();
  Object.assign(pen, { font: FONTS.name, textBaseline: "middle", fillStyle: GOLD });
  pen.fillText(name, left + TAG.height, -7);
  Object.assign(pen, { font: FONTS.run, fillStyle: CREAM });
  pen.fillText(run, left + TAG.height, 8);
  pen.translate(left + TAG.height / 2, 0);
  paintWagon(pen);
}

/** The nearest place round a point where a box covers nothing. */
function freeSpot(easel: Easel, at: Point, width: number, height: number, taken: Rect[]): Point | undefined {
  const spots = TAG.gaps.flatMap((gap) =>
    SIDES.map(([x, y]) => ({ x: at.x + x * (gap + width / 2), y: at.y + y * (gap + height / 2) }))
  );
  const spot = spots.find((spot) => isFree(box(spot, width, height), easel, taken));
  if (spot) taken.push(box(spot, width + 2, height + 2));
  return spot;
}

function drawThread({ pen }: Easel, from: Point, to: Point): void {
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  Object.assign(pen, { strokeStyle: INK, lineWidth: 1.5 });
  pen.stroke();
  disc(pen, from.x, from.y, 4, INK);
  disc(pen, from.x, from.y, 2.7, SKY);
}

/** A tag if there is room for one, and otherwise the wagon alone. */
function drawCarrier(easel: Easel, carrier: CarrierView, clock: number, taken: Rect[]): void {
  const { pen } = easel;
  const at = easel.middleOf(carrier.at);
  if (!onScreen(easel, at, 0)) return;
  const lines = [[carrier.name, FONTS.name], [runInBrief(carrier, clock), FONTS.run]] as const;
  const [[name], [run]] = lines;
  const widths = lines.map(([text, font]) => Object.assign(pen, { font }).measureText(text).width);
  const width = Math.ceil(Math.max(...widths)) + TAG.height + TAG.padding;
  const side = 2 * WAGON_RADIUS;
  const tag = freeSpot(easel, at, width, TAG.height, taken);
  const spot = tag ?? freeSpot(easel, at, side, side, taken);
  if (!spot) return;
  drawThread(easel, at, tag ? { x: clamp(at.x, tag.x - width / 2 + side, tag.x + width / 2 - 5), y: tag.y } : spot);
  if (tag) stamp(easel, `${name}/${run}`, tag, width, TAG.height, (own) => paintTag(own, name, run, width));
  else stamp(easel, "wagon", spot, side, side, paintWagon);
}

const carriersByView = new WeakMap<View, readonly CarrierView[]>();

/** `taken` is what the map's own markers and names cover. `findCarriers` is asked once for each view of the map. */
export function drawLeads(
  easel: Easel,
  view: View,
  taken: Rect[],
  findCarriers: () => readonly CarrierView[],
): void {
  const { pen, zoom } = easel;
  const presence = smoothstep(GROUND_ZOOM + 1, GROUND_ZOOM - 2, zoom);
  if (presence === 0) return;
  pen.save();
  pen.globalAlpha = presence;
  pen.setLineDash([5, 4]);
  for (const lead of view.journal.leads) drawDoubt(easel, lead);
  pen.setLineDash([]);
  const carriers = carriersByView.get(view) ?? findCarriers();
  carriersByView.set(view, carriers);
  for (const carrier of carriers) drawCarrier(easel, carrier, view.clock, taken);
  pen.restore();
}
