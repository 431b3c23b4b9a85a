/** The player's notes, as pins with slips of paper beside them. */
import type { MapNote, View } from "@theriapolis/core";
import type { Rect } from "../../../core/math/grid.ts";
import { smoothstep } from "../../../core/math/scalar.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { BODY_FACE, CREAM, INK, PARCHMENT } from "../palette.ts";
import type { Pen } from "../patches/compose.ts";
import { disc, type Easel, onScreen, stamp } from "./easel.ts";
import { box, isFree } from "./place_layout.ts";

/** In CSS pixels: how far above its spot the head of a pin stands, so that it hides no town. */
export const NOTE_LIFT = 22;
const HEAD_RADIUS = 11;
const SLIP = { height: 19, padding: 6, gap: 4 };
const SIDES = [[1, 0], [-1, 0], [0, -1], [1, -1], [-1, -1]] as const;
const PIN = "#1f6f78";
const FONT = `13px ${BODY_FACE}`;

function paintPin(pen: Pen, icon: string): void {
  pen.fillStyle = INK;
  pen.fill(new Path2D(`M-6 ${HEAD_RADIUS - 3}L0 ${NOTE_LIFT}L6 ${HEAD_RADIUS - 3}Z`));
  disc(pen, 0, 0, HEAD_RADIUS + 1.5, INK);
  disc(pen, 0, 0, HEAD_RADIUS, PIN);
  pen.fillStyle = CREAM;
  fillIcon(pen, icon, 0, 0, 1.4 * HEAD_RADIUS);
}

function paintSlip(pen: Pen, text: string, width: number): void {
  pen.beginPath();
  pen.roundRect(0.5 - width / 2, 0.5 - SLIP.height / 2, width - 1, SLIP.height - 1, 3);
  Object.assign(pen, { fillStyle: PARCHMENT, strokeStyle: PIN });
  pen.fill();
  pen.stroke();
  Object.assign(pen, { font: FONT, textAlign: "center", textBaseline: "middle", fillStyle: INK });
  pen.fillText(text, 0, 0.5);
}

/** A slip goes on whichever side of its pin is clear, and is left off if none is. */
function drawNote(easel: Easel, { at, text, icon }: MapNote, taken: Rect[]): void {
  const spot = easel.middleOf(at);
  if (!onScreen(easel, spot, NOTE_LIFT)) return;
  const head = { x: spot.x, y: spot.y - NOTE_LIFT };
  stamp(easel, `note ${icon}`, head, 3 * HEAD_RADIUS, 2 * NOTE_LIFT, (pen) => paintPin(pen, icon));
  const width = Math.ceil(Object.assign(easel.pen, { font: FONT }).measureText(text).width) + 2 * SLIP.padding;
  const middle = SIDES.map(([x, y]) => ({
    x: head.x + x * (HEAD_RADIUS + SLIP.gap + width / 2),
    y: head.y + y * (HEAD_RADIUS + SLIP.gap + SLIP.height / 2),
  }))
    .find((middle) => isFree(box(middle, width, SLIP.height), easel, taken));
  if (!middle) return;
  taken.push(box(middle, width, SLIP.height));
  stamp(easel, `slip ${text}`, middle, width, SLIP.height, (pen) => paintSlip(pen, text, width));
}

/** `names` is what the map's own markers and names cover. */
export function drawMapNotes(easel: Easel, { roads: { notes } }: View, names: readonly Rect[] = []): void {
  const { pen, zoom } = easel;
  const presence = smoothstep(GROUND_ZOOM + 1, GROUND_ZOOM - 2, zoom);
  if (presence === 0 || notes.length === 0) return;
  const taken = notes.map(({ at }) => easel.middleOf(at))
    .map(({ x, y }) => box({ x, y: y - NOTE_LIFT }, 2 * HEAD_RADIUS, 2 * HEAD_RADIUS)).concat(names);
  pen.save();
  pen.globalAlpha = presence;
  for (const note of notes) drawNote(easel, note, taken);
  pen.restore();
}
