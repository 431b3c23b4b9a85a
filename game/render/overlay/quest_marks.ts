/** A flag on the next step of each quest, and beside the hero a pointer to that of the one being followed. */
import type { Point, View } from "@theriapolis/core";
import { distance, type Rect } from "../../../core/math/grid.ts";
import { isUnderground } from "../../../core/world/underground.ts";
import { nextStepOf } from "../../quest_steps.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { CREAM, GOLD, INK } from "../palette.ts";
import type { Pen } from "../patches/compose.ts";
import { type Easel, onScreen, stamp } from "./easel.ts";
import { box } from "./place_layout.ts";

/** In CSS pixels. `lift` clears the map's own marker for the place. */
const PIN = { radius: 12, height: 34, lift: 9 };
/** In tiles: how far from the hero the pointer lies, and how near a mark is too near to need one. */
const POINTER = { out: 1.5, needless: 4 };

/** Its point is at the origin. That of the quest being followed is the larger. */
function paintPin(pen: Pen, icon: string, isTracked: boolean): void {
  const fill = isTracked ? GOLD : CREAM;
  if (!isTracked) pen.scale(0.72, 0.72);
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

/** `at` is the middle of its tile on the screen, and `foot` the point of its pin. */
interface Flag {
  readonly icon: string;
  readonly isTracked: boolean;
  readonly tile: Point;
  readonly at: Point;
  readonly foot: Point;
}

/** That of the quest being followed comes last, to be drawn over any other for the same place. */
function flagsOf(easel: Easel, { quests: { active, tracked }, hero, fight, creatures }: View): Flag[] {
  if (fight || isUnderground(hero.at)) return [];
  return active.flatMap((quest): Flag[] => {
    const mark = nextStepOf(quest)?.mark;
    if (!mark) return [];
    const tile = creatures.find(({ id }) => id === mark.id)?.at ?? mark.at;
    const at = easel.middleOf(tile);
    const foot = { x: at.x, y: at.y - Math.max(PIN.lift, easel.zoom / 2) };
    return [{ icon: quest.icon, isTracked: quest.id === tracked, tile, at, foot }];
  }).sort((a, b) => Number(a.isTracked) - Number(b.isTracked));
}

/** For the map's lettering to keep clear of. */
export function questPinAreas(easel: Easel, view: View): Rect[] {
  return flagsOf(easel, view).map(({ foot: { x, y } }) =>
    box({ x, y: y - PIN.height / 2 }, 2 * PIN.radius, PIN.height)
  );
}

export function drawQuestMarks(easel: Easel, view: View): void {
  const hero = view.hero.at;
  for (const { icon, isTracked, tile, at, foot } of flagsOf(easel, view)) {
    if (onScreen(easel, foot, PIN.height)) {
      const paint = (pen: Pen) => paintPin(pen, icon, isTracked);
      stamp(easel, `quest/${icon}/${isTracked}`, foot, 2 * PIN.radius + 4, 2 * PIN.height + 4, paint);
    }
    const isWanted = isTracked && easel.zoom >= GROUND_ZOOM && distance(hero, tile) > POINTER.needless;
    if (isWanted) drawPointer(easel, easel.middleOf(hero), at);
  }
}
