/** Where the camera looks when the game, rather than the player, decides. */
import type { CreatureView, GameEvent, View } from "@theriapolis/core";
import { enclosing } from "../../core/math/grid.ts";
import { GROUND_ZOOM, PLAY_ZOOM } from "../render/camera.ts";
import type { Stage } from "../render/stage.ts";
import { middleOf } from "../render/troupe.ts";

/** CSS pixels at the edges of the window that panels may cover. */
const PANELS = { x: 60, y: 135 };
/** Zooms to settle on, so that pictures painted for one fight serve for the next. */
const ZOOMS = [PLAY_ZOOM, 32, 26, 20, 14];

function allInView({ camera }: Stage, creatures: readonly CreatureView[]): boolean {
  return camera.zoom >= GROUND_ZOOM && creatures.every(({ at }) => {
    const { x, y } = camera.toScreen(middleOf(at));
    return Math.min(x, camera.width - x) >= PANELS.x && Math.min(y, camera.height - y) >= PANELS.y;
  });
}

function fitsAt(creatures: readonly CreatureView[], zoom: number): boolean {
  const { width, height } = enclosing(creatures.map(({ at }) => at), 0);
  return width * zoom <= innerWidth - 2 * PANELS.x && height * zoom <= innerHeight - 2 * PANELS.y;
}

function frame(stage: Stage, creatures: readonly CreatureView[]): void {
  const { camera } = stage;
  const box = enclosing(creatures.map(({ at }) => at), 0);
  const fits = (zoom: number) => fitsAt(creatures, zoom);
  stage.watched = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  camera.glideTo(stage.watched);
  if (isDirected(stage) || !fits(camera.goalZoom)) camera.zoomTo(ZOOMS.find(fits) ?? ZOOMS.at(-1)!);
}

/** A zoom on the ground that the player chose is left alone for as long as it serves. */
function isDirected({ camera }: Stage): boolean {
  return camera.goalZoom < GROUND_ZOOM || ZOOMS.includes(camera.goalZoom);
}

function hasRoomToClose(stage: Stage, creatures: readonly CreatureView[]): boolean {
  return isDirected(stage) && stage.camera.goalZoom < PLAY_ZOOM && fitsAt(creatures, stage.camera.goalZoom * 1.6);
}

export function followHero(stage: Stage): void {
  if (stage.camera.following && !stage.watched) return;
  stage.watched = undefined;
  stage.camera.glideTo(stage.hero);
  stage.wake();
}

/** Dives to a foe that stops a journey, keeps a fight in the window, and goes back to the hero after it. */
export function direct(stage: Stage, view: View, events?: readonly GameEvent[]): void {
  const happened = (type: GameEvent["type"]) => events?.some((event) => event.type === type);
  const standing = view.creatures.filter(({ side, life }) => side !== "neutral" && life.state !== "dead");
  if (view.fight) {
    const illFramed = () => !allInView(stage, standing) || hasRoomToClose(stage, standing);
    if (!events || happened("fight_began") || ((happened("turn_began") || happened("moved")) && illFramed())) {
      frame(stage, standing);
    }
  } else if (happened("fight_ended")) {
    followHero(stage);
    if (isDirected(stage)) stage.camera.zoomTo(PLAY_ZOOM);
  } else if (happened("foe_sighted") && happened("journey_ended")) frame(stage, standing);
}

/** Flies between the whole continent and the ground at the hero's feet. */
export function toggleMap(stage: Stage): void {
  const { camera } = stage;
  followHero(stage);
  camera.zoomTo(camera.goalZoom >= GROUND_ZOOM ? camera.minZoom : PLAY_ZOOM);
  stage.wake();
}
