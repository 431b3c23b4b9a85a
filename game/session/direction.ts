/** Where the camera looks when the game, rather than the player, decides. */
import type { GameEvent, Point, View } from "@theriapolis/core";
import { type Body, length, type Rect } from "../../core/math/grid.ts";
import { clamp } from "../../core/math/scalar.ts";
import { FLOOR_MAP_ZOOM, GROUND_ZOOM, PLAY_ZOOM } from "../render/camera.ts";
import type { Stage } from "../render/stage.ts";
import { stageRectOf } from "../render/window_fit.ts";
import { panelRects } from "./panels.ts";
import { middleOfAll, type Screen, type Shot, shotOf, showsAll } from "./framing.ts";
import type { Session } from "./session.ts";

const WIDEST_ZOOM = 14;
/** Zooms to settle on, so that pictures painted for one fight serve for the next. */
const ZOOMS = [PLAY_ZOOM, 32, 26, 20, WIDEST_ZOOM];
/** The camera closes in only when a fight would fit this many times larger, so that it does not hunt. */
const ROOM_TO_CLOSE = 1.6;

/** In CSS pixels. A fight that fits only further off centre than this is wedged between panels, and wants a wider zoom. */
const MOST_OFF_CENTRE = 130;

/** Near enough to have every name shown, and far enough to see the roads to the next towns. */
const MAP_ZOOM = 0.6;
/** The CSS pixels of the window's width and height that the map of a floor leaves to the panels. */
const PANEL_ROOM = { across: 120, down: 170 };

function screenOf({ camera: { width, height } }: Stage): Screen {
  return { width, height, panels: panelRects() };
}

/** Where the camera is, or will be when it has finished gliding. */
function presentShot({ camera, watched, hero }: Stage): Shot {
  return { centre: camera.following ? watched ?? hero : camera.centre, zoom: camera.goalZoom };
}

export function take(stage: Stage, { centre: { x, y }, zoom }: Shot): void {
  stage.watched = { x, y };
  stage.camera.glideTo(stage.watched);
  stage.camera.zoomTo(zoom);
}

/** A zoom on the ground that the player chose is left alone for as long as it serves. */
function isDirected({ camera }: Stage): boolean {
  return camera.zoomedOut || ZOOMS.includes(camera.goalZoom);
}

/** A shot of some bodies, at the first of some zooms that they fit at. */
function firstShot(screen: Screen, zooms: readonly number[], bodies: readonly Body[]): Shot | undefined {
  const centre = middleOfAll(bodies);
  for (const zoom of zooms) {
    const shot = shotOf(screen, { centre, zoom }, bodies);
    if (shot && (zoom === WIDEST_ZOOM || length(shot.centre, centre) * zoom <= MOST_OFF_CENTRE)) return shot;
  }
}

function isWellFramed(stage: Stage, bodies: readonly Body[]): boolean {
  const [screen, shot] = [screenOf(stage), presentShot(stage)];
  const mayClose = isDirected(stage) && shot.zoom < PLAY_ZOOM;
  return shot.zoom >= GROUND_ZOOM && showsAll(screen, shot, bodies) &&
    !(mayClose && firstShot(screen, [shot.zoom * ROOM_TO_CLOSE], bodies));
}

/** Shows everyone if that can be done, and otherwise as many as can be seen with the `lead`. */
function frame(stage: Stage, bodies: readonly Body[], lead: readonly Body[]): void {
  const screen = screenOf(stage);
  const widest = { centre: middleOfAll(bodies), zoom: WIDEST_ZOOM };
  const zooms = isDirected(stage) ? ZOOMS : [stage.camera.goalZoom, ...ZOOMS];
  take(stage, firstShot(screen, zooms, bodies) ?? shotOf(screen, widest, lead) ?? widest);
}

/** Moves as little as will bring some bodies out from under the panels. If not all fit, the last is shown. */
export function reveal(stage: Stage, bodies: readonly Body[]): void {
  stage.beforeNextFrame(() => {
    const [screen, shot] = [screenOf(stage), presentShot(stage)];
    if (showsAll(screen, shot, bodies)) return;
    const better = shotOf(screen, shot, bodies) ?? firstShot(
      screen,
      ZOOMS.filter((zoom) => zoom < shot.zoom),
      bodies,
    ) ??
      shotOf(screen, shot, bodies.slice(-1));
    if (better) take(stage, better);
  });
}

/** Shows the hero and another in the room that the talk's panel leaves. Returns what goes back to the hero. */
export function frameTalk(stage: Stage, other: string): () => void {
  function show(): void {
    const { camera, hero, troupe } = stage;
    const { x, y } = troupe.tokens.get(other) ?? hero;
    const zoom = Math.max(camera.goalZoom, PLAY_ZOOM);
    const panel = document.querySelector("dialog.talk");
    const covered = panel ? stageRectOf(panel).height : 0;
    take(stage, { centre: { x: (hero.x + x) / 2, y: (hero.y + y + covered / zoom) / 2 }, zoom });
    stage.wake();
  }
  show();
  globalThis.addEventListener("resize", show);
  return () => {
    globalThis.removeEventListener("resize", show);
    followHero(stage);
  };
}

export function followHero(stage: Stage): void {
  if (stage.camera.following && !stage.watched) return;
  stage.watched = undefined;
  stage.camera.glideTo(stage.hero);
  stage.wake();
}

function isArrival(event: GameEvent): boolean {
  return event.type === "passage_taken" || event.type === "journey_ended" && event.reason === "arrived";
}

/** Goes back to the hero, and down from the map of the continent. */
export function toGround(stage: Stage): void {
  followHero(stage);
  if (stage.camera.goalZoom < GROUND_ZOOM) stage.camera.zoomTo(PLAY_ZOOM);
  stage.wake();
}

/** Dives to a foe or a town that ends a journey, keeps a fight in the window, and goes back to the hero after it. */
export function direct(stage: Stage, view: View, events?: readonly GameEvent[]): void {
  const happened = (type: GameEvent["type"]) => events?.some((event) => event.type === type);
  const standing = view.creatures.filter(({ side, life }) => side !== "neutral" && life.state !== "dead")
    .map(({ at }) => at);
  const lead = [(view.fight?.active ?? view.hero).at];
  if (view.fight) {
    if (!events || happened("fight_began")) stage.beforeNextFrame(() => frame(stage, standing, lead));
    else if (happened("turn_began") || happened("moved") || happened("thrown_about")) {
      stage.beforeNextFrame(() => isWellFramed(stage, standing) || frame(stage, standing, lead));
    }
  } else if (happened("fight_ended")) {
    stage.beforeNextFrame(() => {
      followHero(stage);
      if (isDirected(stage)) stage.camera.zoomTo(PLAY_ZOOM);
    });
  } else if (happened("foe_sighted") && happened("journey_ended")) {
    stage.beforeNextFrame(() => frame(stage, standing, lead));
  } else if (happened("foe_sighted") && !stage.camera.zoomedOut) reveal(stage, [...standing, ...lead]);
  else if (events?.some(isArrival) && stage.ground.settlementAt(view.hero.at.x, view.hero.at.y)) toGround(stage);
}

/** Flies to a place on the continent, or says why it cannot. */
export function showOnMap({ stage, notices }: Session, centre: Point): void {
  if (stage.chart) notices.tell("Underground, the map shows only this floor. Climb out to see the continent.");
  else take(stage, { centre, zoom: MAP_ZOOM });
}

function shotOfFloor({ camera }: Stage, { x, y, width, height }: Rect): Shot {
  const fitting = Math.min((camera.width - PANEL_ROOM.across) / width, (camera.height - PANEL_ROOM.down) / height);
  const zoom = clamp(Math.floor(fitting), camera.minZoom, FLOOR_MAP_ZOOM);
  // The action bar takes its room from the bottom.
  return { centre: { x: x + width / 2, y: y + height / 2 + PANEL_ROOM.down / 2.5 / zoom }, zoom };
}

/** Flies between the ground at the hero's feet and the whole continent, or all that is known of a floor. */
export function toggleMap(stage: Stage): void {
  const { camera, chart } = stage;
  followHero(stage);
  if (camera.zoomedOut) camera.zoomTo(PLAY_ZOOM);
  else if (chart) take(stage, shotOfFloor(stage, chart.explored));
  else camera.zoomTo(camera.minZoom);
  stage.wake();
}
