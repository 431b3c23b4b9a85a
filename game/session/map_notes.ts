/** Which spot of the map a note is being written for. */
import { type Signal, signal } from "@preact/signals";
import type { Point } from "@theriapolis/core";
import { length } from "../../core/math/grid.ts";
import { onMap } from "../../core/world/underground.ts";
import { worded } from "../input/touch.ts";
import { NOTE_LIFT } from "../render/overlay/map_notes.ts";
import { textScale } from "../render/viewing.ts";
import type { Intent } from "./intent.ts";
import type { Session } from "./session.ts";

/** In CSS pixels. Nearer than this to a note means that note. */
const SNAP = 16;

/** The tile that the dialog is open for. */
export const notedTile: Signal<Point> = signal({ x: 0, y: 0 });
/** The view of the game in which the next click on the map picks a spot. Any command puts an end to that. */
export const placingIn: Signal<object | undefined> = signal();

function openAt(session: Session, { x, y }: Point): void {
  const zoom = session.stage.camera.zoom / textScale.peek();
  const tile = { x: Math.floor(x), y: Math.floor(y) };
  const gap = (at: Point) => Math.min(length(at, tile), length({ x: at.x, y: at.y - NOTE_LIFT / zoom }, tile)) * zoom;
  const [near] = session.latest.peek().roads.notes.filter(({ at }) => gap(at) <= SNAP).sort((a, b) =>
    gap(a.at) - gap(b.at)
  );
  notedTile.value = near?.at ?? tile;
  placingIn.value = undefined;
  session.open("map_note");
}

/** The map's tip is wherever the pointer is, and there is none once the pointer has left the map. */
export function openNote(session: Session): void {
  const { aim, stage, game, latest } = session;
  const pointer = aim.tip.peek()?.at;
  openAt(session, pointer ? stage.camera.toWorld(pointer) : onMap(game.world, latest.peek().hero.at));
}

export function noteIntent(tile: Point): Intent {
  return {
    plans: {},
    tip: { title: worded("Click to put the note here", "Tap again to put the note here") },
    act: ({ session }) => openAt(session, tile),
  };
}
