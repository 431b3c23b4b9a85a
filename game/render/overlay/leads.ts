/** What the journal puts on the map: rumoured sites, and carriers where their timetables have them. */
import type { CarrierView, Point, View } from "@theriapolis/core";
import { enclosing, overlaps, type Rect } from "../../../core/math/grid.ts";
import { clamp, smoothstep } from "../../../core/math/scalar.ts";
import type { LeadView } from "../../../core/play/journal/mod.ts";
import { runInBrief } from "../../words.ts";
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
const BADGE_RADIUS = 11;
const ARROW = 8;
const TAG = { height: 34, padding: 8, gaps: [10, 26, 48] };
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
    return { ...at, name, description, rank: LEAD_RANK, isKept: true, style: LEAD_STYLE };
  });
  return [...landmarks, ...rumours].sort((a, b) => a.rank - b.rank);
}

function drawDoubt(easel: Easel, { at, within }: LeadView): void {
  const { x, y } = easel.middleOf(at);
  const radius = easel.middleOf({ x: at.x + within, y: at.y }).x - x;
  if (radius < 2 * LEAD_RADIUS || !onScreen(easel, { x, y }, radius)) return;
  disc(easel.pen, x, y, radius, `${RUMOUR}1c`);
  ring(easel.pen, x, y, radius, `${RUMOUR}cc`, 1.5);
}

function paintBadge(pen: Pen): void {
  disc(pen, 0, 0, BADGE_RADIUS, INK);
  disc(pen, 0, 0, BADGE_RADIUS - 1.3, SKY);
  pen.fillStyle = INK;
  fillIcon(pen, "boot-prints", 0, 0, 1.4 * BADGE_RADIUS);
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
  paintBadge(pen);
}

/** Takes the nearest place round a point where a box covers nothing. */
function claimNear(easel: Easel, at: Point, width: number, height: number, taken: Rect[]): Rect | undefined {
  const area = TAG.gaps.flatMap((gap) =>
    SIDES.map(([x, y]) => box({ x: at.x + x * (gap + width / 2), y: at.y + y * (gap + height / 2) }, width, height))
  ).find((area) => isFree(area, easel, taken));
  if (area) taken.push(area);
  return area;
}

/** The tag of a carrier, or its badge alone, and where on the screen it goes. */
interface Label {
  readonly area: Rect;
  readonly key: string;
  readonly paint: (pen: Pen) => void;
}

function labelFor(easel: Easel, carrier: CarrierView, clock: number, taken: Rect[]): Label | undefined {
  const at = easel.middleOf(carrier.at);
  const [name, run] = [carrier.name, runInBrief(carrier, clock)];
  const widthOf = (text: string, font: string) => Object.assign(easel.pen, { font }).measureText(text).width;
  const width = Math.ceil(Math.max(widthOf(name, FONTS.name), widthOf(run, FONTS.run))) + TAG.height + TAG.padding;
  const tag = claimNear(easel, at, width, TAG.height, taken);
  if (tag) return { area: tag, key: `${name}/${run}`, paint: (pen) => paintTag(pen, name, run, width) };
  const badge = claimNear(easel, at, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS, taken);
  return badge && { area: badge, key: "carrier", paint: paintBadge };
}

/** An arrow on the carrier's spot, pointing where they are bound, and a line to their label. Both pass under `names`. */
function drawPointer(easel: Easel, carrier: CarrierView, label: Rect | undefined, names: readonly Rect[]): void {
  const { pen } = easel;
  const [at, goal] = [easel.middleOf(carrier.at), easel.middleOf(carrier.goal)];
  const inset = BADGE_RADIUS;
  const end = label
    ? { x: clamp(at.x, label.x + inset, label.x + label.width - inset), y: label.y + label.height / 2 }
    : at;
  const span = enclosing([at, end], ARROW);
  pen.save();
  for (const name of names.filter((name) => overlaps(name, span))) {
    pen.beginPath();
    for (const { x, y, width, height } of [span, name]) pen.rect(x, y, width, height);
    pen.clip("evenodd");
  }
  Object.assign(pen, { strokeStyle: INK, fillStyle: SKY, lineWidth: 1.5, lineJoin: "round" });
  pen.stroke(new Path2D(`M${at.x} ${at.y}L${end.x} ${end.y}`));
  pen.translate(at.x, at.y);
  pen.rotate(Math.atan2(goal.y - at.y, goal.x - at.x));
  const arrow = new Path2D(`M${ARROW} 0L-5 6L-2 0L-5 -6Z`);
  pen.fill(arrow);
  pen.stroke(arrow);
  pen.restore();
}

/** A part of the screen that stands for a carrier. */
export interface CarrierMark {
  readonly carrier: CarrierView;
  readonly area: Rect;
}

function drawCarriers(
  easel: Easel,
  carriers: readonly CarrierView[],
  clock: number,
  names: readonly Rect[],
): CarrierMark[] {
  const shown = carriers.filter(({ at }) => onScreen(easel, easel.middleOf(at), 0));
  const arrows = shown.map((carrier) => ({ carrier, area: box(easel.middleOf(carrier.at), 2 * ARROW, 2 * ARROW) }));
  const taken = [...names, ...arrows.map(({ area }) => area)];
  const labels = shown.map((carrier) => labelFor(easel, carrier, clock, taken));
  shown.forEach((carrier, index) => drawPointer(easel, carrier, labels[index]?.area, names));
  for (const { key, area: { x, y, width, height }, paint } of labels.flatMap((label) => label ?? [])) {
    stamp(easel, key, { x: x + width / 2, y: y + height / 2 }, width, height, paint);
  }
  return [...arrows, ...shown.flatMap((carrier, index) => labels[index] ? { carrier, area: labels[index].area } : [])];
}

const carriersByView = new WeakMap<View, readonly CarrierView[]>();

/** `taken` is what the map's own markers and names cover. `findCarriers` is asked once for each view of the map. */
export function drawLeads(
  easel: Easel,
  view: View,
  taken: Rect[],
  findCarriers: () => readonly CarrierView[],
): CarrierMark[] {
  const { pen, zoom } = easel;
  const presence = smoothstep(GROUND_ZOOM + 1, GROUND_ZOOM - 2, zoom);
  if (presence === 0) return [];
  pen.save();
  pen.globalAlpha = presence;
  pen.setLineDash([5, 4]);
  for (const lead of view.journal.leads) drawDoubt(easel, lead);
  pen.setLineDash([]);
  const carriers = carriersByView.get(view) ?? findCarriers();
  carriersByView.set(view, carriers);
  const marks = drawCarriers(easel, carriers, view.clock, taken);
  pen.restore();
  return marks;
}
