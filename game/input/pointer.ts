/** Mouse, pen and touch on the canvas: point, click, hold, drag, wheel and pinch. */
import type { Point } from "@theriapolis/core";
import { length } from "../../core/math/grid.ts";
import { textSize } from "../display.ts";
import { GROUND_ZOOM } from "../render/camera.ts";
import { landmarkNear } from "../render/overlay/places.ts";
import { toStage } from "../render/window_fit.ts";
import { direct } from "../session/direction.ts";
import type { Session } from "../session/session.ts";
import { lookAt } from "../session/visits.ts";
import { DRAG_PIXELS, Gestures, octavesOf } from "./gestures.ts";
import { listenForLongPress } from "./long_press.ts";

/** Zooms on the hero, unless the player has dragged the map or is pointing at a place on it. */
export function zoomBy({ stage }: Session, octaves: number, anchor?: Point): void {
  const { camera } = stage;
  const aimed = anchor && octaves > 0 && camera.zoom < GROUND_ZOOM &&
    landmarkNear(stage.overlay.landmarks, camera.toWorld(anchor), camera.zoom);
  if (aimed && camera.following && length(camera.toScreen(stage.hero), anchor) > 40) camera.pan(0, 0);
  camera.zoomTo(camera.goalZoom * 2 ** octaves, anchor);
  stage.wake();
}

/** A finger cannot hover, so in a fight and on the map its first tap previews and its second commits. */
function tap({ aim, view }: Session, at: Point): void {
  const meant = view.value.fight || aim.onMap.value ? aim.confirmedBy(at) : at;
  if (meant) aim.click(meant);
  aim.touch(meant ? undefined : at);
}

/** Examines whoever is there, or else shows what hovering would. */
function hold(session: Session, at: Point): void {
  const creature = session.aim.onMap.value ? undefined : session.aim.creatureAt(at);
  session.aim.touch(creature ? undefined : at);
  if (creature) lookAt(session, creature.id);
}

export function listenToPointer(session: Session, signal: AbortSignal): void {
  const { canvas, camera } = session.stage;
  const gestures = new Gestures();
  let isFinger = false;
  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => void,
  ) => canvas.addEventListener(type, listener, { signal, passive: false });
  const pointOf = (event: MouseEvent): Point => toStage({ x: event.clientX, y: event.clientY });

  on("pointerdown", (event) => {
    isFinger = event.pointerType === "touch";
    // Whatever a tap unfolded in the panels folds up again.
    if (isFinger && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    canvas.setPointerCapture(event.pointerId);
    const slack = event.button === 0 ? DRAG_PIXELS[isFinger ? "finger" : "mouse"] : undefined;
    gestures.press(event.pointerId, pointOf(event), slack);
  });

  on("pointermove", (event) => {
    const motion = gestures.move(event.pointerId, pointOf(event));
    if (!motion) return;
    session.aim.point(motion.type === "hover" ? pointOf(event) : undefined);
    if (motion.type === "pinch") zoomBy(session, motion.octaves, motion.about);
    else if (motion.type === "drag") {
      camera.pan(motion.by.x, motion.by.y);
      session.stage.wake();
    }
  });

  on("pointerup", (event) => {
    const at = gestures.release(event.pointerId);
    if (!at) return;
    if (event.shiftKey) session.pilot.stop();
    else if (isFinger) tap(session, at);
    else session.aim.click(at);
  });

  listenForLongPress(canvas, () => {
    const at = gestures.hold();
    if (at) hold(session, at);
    return at !== undefined;
  }, signal);
  // The click that follows a tap would land on whatever dialog the tap had opened.
  on("touchend", (event) => event.cancelable && event.preventDefault());

  const reframe = () => direct(session.stage, session.view.peek());
  globalThis.addEventListener("resize", reframe, { signal });
  // Larger text makes larger panels.
  signal.addEventListener("abort", textSize.subscribe(reframe));
  on("pointercancel", (event) => gestures.release(event.pointerId));
  on("pointerleave", (event) => event.pointerType === "touch" || session.aim.point(undefined));
  on("contextmenu", (event) => {
    event.preventDefault();
    if (isFinger) return;
    const creature = session.aim.creatureAt(pointOf(event));
    if (creature) lookAt(session, creature.id);
    else session.aim.cancel();
  });

  // A trackpad's pinch is the map's even over a panel, where a plain wheel scrolls.
  globalThis.addEventListener("wheel", (event) => {
    if (event.target !== canvas && (!event.ctrlKey || session.dialog.peek())) return;
    event.preventDefault();
    zoomBy(session, octavesOf(event), pointOf(event));
  }, { signal, passive: false });
}
