/** Mouse, pen and touch on the canvas: point, click, drag, wheel and pinch. */
import type { Point } from "@theriapolis/core";
import { length } from "../../core/math/grid.ts";
import { GROUND_ZOOM } from "../render/camera.ts";
import { landmarkNear } from "../render/overlay/places.ts";
import { direct } from "../session/direction.ts";
import type { Session } from "../session/session.ts";
import { lookAt } from "../session/visits.ts";

/** A press that moves further than this, in CSS pixels, is a drag and never a command. */
const DRAG_PIXELS = 6;
/** Doublings of the zoom for each pixel of wheel travel. A trackpad's pinch arrives as a much smaller wheel. */
const OCTAVES_PER_PIXEL = { wheel: 0.005, pinch: 0.016 };
/** Pixels in a wheel event's unit: a pixel, a line or a page. */
const WHEEL_UNITS = [1, 33, 400];

/** Zooms on the hero, unless the player has dragged the map or is pointing at a place on it. */
export function zoomBy({ stage }: Session, octaves: number, anchor?: Point): void {
  const { camera } = stage;
  const aimed = anchor && octaves > 0 && camera.zoom < GROUND_ZOOM &&
    landmarkNear(stage.overlay.landmarks, camera.toWorld(anchor), camera.zoom);
  if (aimed && camera.following && length(camera.toScreen(stage.hero), anchor) > 40) camera.pan(0, 0);
  camera.zoomTo(camera.goalZoom * 2 ** octaves, anchor);
  stage.wake();
}

export function listenToPointer(session: Session, signal: AbortSignal): void {
  const { canvas, camera } = session.stage;
  const pressed = new Map<number, Point>();
  let origin: Point | undefined;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => canvas.addEventListener(type, listener, { signal, passive: false });
  const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });

  on("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    origin = pressed.size === 1 && event.button === 0 ? pointOf(event) : undefined;
  });

  on("pointermove", (event) => {
    const [before, now] = [pressed.get(event.pointerId), pointOf(event)];
    if (!before) return session.aim.point(now);
    if (origin && length(origin, now) <= DRAG_PIXELS) return;
    origin = undefined;
    pressed.set(event.pointerId, now);
    session.aim.point(undefined);
    const other = [...pressed.values()].find((point) => point !== now);
    const spread = other ? length(other, now) / length(other, before) : 1;
    if (other && spread > 0 && spread < Infinity) {
      zoomBy(session, Math.log2(spread), { x: (other.x + now.x) / 2, y: (other.y + now.y) / 2 });
    } else if (!other) camera.pan(now.x - before.x, now.y - before.y);
    session.stage.wake();
  });

  on("pointerup", (event) => {
    pressed.delete(event.pointerId);
    const tapped = origin;
    origin = undefined;
    if (!tapped) return;
    // A finger cannot hover, so in a fight its first tap previews and its second commits.
    const previewOnly = event.pointerType === "touch" && session.view.value.fight && !session.aim.aimsAt(tapped);
    if (event.shiftKey) session.pilot.stop();
    else if (previewOnly) session.aim.point(tapped);
    else session.aim.click(tapped);
  });

  globalThis.addEventListener("resize", () => direct(session.stage, session.view.value), { signal });
  on("pointercancel", (event) => pressed.delete(event.pointerId));
  on("pointerleave", (event) => event.pointerType === "touch" || session.aim.point(undefined));
  on("contextmenu", (event) => {
    event.preventDefault();
    const creature = session.aim.creatureAt(pointOf(event));
    if (creature) lookAt(session, creature.id);
    else session.aim.cancel();
  });

  on("wheel", (event) => {
    event.preventDefault();
    const pixels = event.deltaY * WHEEL_UNITS[event.deltaMode]!;
    zoomBy(session, -pixels * OCTAVES_PER_PIXEL[event.ctrlKey ? "pinch" : "wheel"], pointOf(event));
  });
}
