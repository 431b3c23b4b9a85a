/** A flag on the next step of each quest, and beside the hero a pointer to that of the one being followed. */
import type { Point, View } from "@theriapolis/core";
import { distance } from "../../../core/math/grid.ts";
import { isUnderground } from "../../../core/world/underground.ts";
import { nextStepOf } from "../../session/quest_goals.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { CREAM, GOLD, INK } from "../palette.ts";
import type { Pen } from "../patches/compose.ts";
import { type Easel, onScreen, stamp } from "./easel.ts";

/** In CSS pixels. `lift` clears the map's own marker for the place. */
const PIN = { radius: 12, height: 34, lift: 9 };
/** In tiles: how far from the hero the pointer lies, and how near a mark is too near to need one. */
const POINTER = { out: 1.5, needless: 4 };

/** Its point is at the origin. */
function paintPin(pen: Pen, icon: string, fill: string): void {
  const middle = PIN.radius - PIN.height;
  pen.beginPath();
  pen.arc(0, middle, PIN.radius, 0.8 * Math.PI, 0.2 * Math.PI);
  pen.lineTo(0, 0);
  pen.closePath();
  Object.assign(pen, { fillStyle: fill, strokeStyle: INK, lineWidth: 2, lineJoin: "round" });
  pen.fill();
  pen.stroke();
  pen.fillStyle = INK;
  fillIcon(pen, icon, 0, middle, 1.4 * PIN.radius);
}

function drawPointer({ pen, zoom }: Easel, from: Point, to: Point): void {
  const size = Math.max(7, zoom / 4);
  pen.save();
  pen.translate(from.x, from.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  pen.translate(POINTER.out * zoom, 0);
  Object.assign(pen, { fillStyle: GOLD, strokeStyle: INK, lineWidth: 1.5, lineJoin: "round" });
  const arrow = new Path2D(`M${size} 0L${-size} ${size}L${-size / 2} 0L${-size} ${-size}Z`);
  pen.fill(arrow);
  pen.stroke(arrow);
  pen.restore();
}

export function drawQuestMarks(easel: Easel, { quests: { active, tracked }, hero, fight, creatures }: View): void {
  if (fight || isUnderground(hero.at)) return;
  // The one being followed is drawn last, over any other for the same place.
  for (const quest of active.toSorted((a, b) => Number(a.id === tracked) - Number(b.id === tracked))) {
    const mark = nextStepOf(quest)?.mark;
    if (!mark) continue;
    const tile = creatures.find(({ id }) => id === mark.id)?.at ?? mark.at;
    const [at, fill] = [easel.middleOf(tile), quest.id === tracked ? GOLD : CREAM];
    const foot = { x: at.x, y: at.y - Math.max(PIN.lift, easel.zoom / 2) };
    if (onScreen(easel, foot, PIN.height)) {
      const paint = (pen: Pen) => paintPin(pen, quest.icon, fill);
      stamp(easel, `quest/${quest.icon}/${fill}`, foot, 2 * PIN.radius + 4, 2 * PIN.height + 4, paint);
    }
    const isWanted = quest.id === tracked && easel.zoom >= GROUND_ZOOM && distance(hero.at, tile) > POINTER.needless;
    if (isWanted) drawPointer(easel, easel.middleOf(hero.at), at);
  }
}
