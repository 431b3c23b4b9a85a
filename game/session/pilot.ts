import { type Signal, signal } from "@preact/signals";
import { type Command, type GameEvent, type Point, whyNot } from "@theriapolis/core";
import { samePoint } from "../../core/math/grid.ts";
import { clamp } from "../../core/math/scalar.ts";
import { GROUND_ZOOM } from "../render/camera.ts";
import { followHero } from "./direction.ts";
import { FEATURES } from "./features/features.ts";
import { balksAt } from "./features/traps.ts";
import type { Session } from "./session.ts";

/** A journey takes this long on screen for each leg, within these bounds for the whole. */
const JOURNEY_MS = { perLeg: 22, least: 700, most: 8000 };
/** A first key waits this long for a second, to make a diagonal. */
export const CHORD_MS = 35;
/** In a fight every step is spent, so a held key repeats only after this long. */
const REPEAT_MS = 260;
/** These drop whatever was planned. An alarm also lets go of any key that is held. */
const ALARMS: readonly GameEvent["type"][] = [
  "foe_sighted",
  "fight_began",
  "fight_ended",
  "deed_done",
  "sought_out",
  "warned_off",
  "challenged",
  "arrested",
];
const ENDINGS: readonly GameEvent["type"][] = ["turn_began", "fell", "vigil_ended", "trail_ended"];

function isAlarm({ type }: GameEvent): boolean {
  return ALARMS.includes(type) || FEATURES.some(({ alarms }) => alarms?.includes(type));
}

/** Sends the commands that follow from one wish of the player's, one at a time, as the stage is ready for them. */
export class Pilot {
  /** The command that is being sent again and again. */
  readonly repeating: Signal<Command | undefined> = signal();
  #rhythm = { everyMs: 0, last: 0 };
  /** Whether the pace of the present journey has been set. */
  #paced = false;
  #queue: Command[] = [];
  /** Asked for the next command whenever the queue is empty, until it has none. */
  #pursuit: (() => Command | undefined) | undefined;
  /** What the player meant to do at the end of the journey. */
  #onArrival: (() => void) | undefined;
  /** Direction keys that are down, or that were tapped since the last step. */
  readonly #keys = new Map<string, { direction: Point; since: number; down: boolean; used: boolean }>();

  constructor(readonly session: Session) {}

  /** Whether the party is on its way somewhere. */
  get underWay(): boolean {
    return this.#queue.length > 0 || this.#pursuit !== undefined || this.repeating.value !== undefined ||
      this.session.view.value.journey !== undefined;
  }

  /** Whether a key is waiting to be turned into a step, or a command to be repeated. */
  get steering(): boolean {
    return this.#keys.size > 0 || this.repeating.peek() !== undefined && !this.session.dialog.peek();
  }

  /** Replaces whatever was planned. The first refusal drops the rest. */
  order(...commands: Command[]): void {
    const { fight } = this.session.view.value;
    // What the panels show is out of date while a fight's events are acted out, so a choice made on it is not kept.
    if (fight && this.session.stage.troupe.busy) return;
    this.#drop();
    this.#queue = commands;
    this.session.stage.wake();
  }

  /** As `order`, for commands that each depend on how the last turned out. */
  pursue(next: () => Command | undefined): void {
    this.order();
    if (!this.session.view.value.fight) this.#pursuit = next;
  }

  /** Sends a command until it is refused, its vigil ends or the player does something else. */
  repeat(command: Command, everyMs: number): void {
    this.order();
    this.#rhythm = { everyMs, last: -Infinity };
    this.repeating.value = command;
  }

  /** `then` is as for `pursue`, and is asked only if the walk is finished. */
  walk(from: Point, path: readonly Point[], then?: () => Command | undefined): void {
    followHero(this.session.stage);
    this.order(...path.map((tile, i): Command => {
      const last = path[i - 1] ?? from;
      return { type: "step", dx: tile.x - last.x, dy: tile.y - last.y };
    }));
    this.#pursuit = then;
  }

  /** A journey that is taken up again keeps the `onArrival` that it began with. */
  travel(to: Point, onArrival?: () => void): void {
    const { stage, latest: { value: { unfinished } } } = this.session;
    if (onArrival || !unfinished || !samePoint(unfinished, to)) this.#onArrival = onArrival;
    followHero(stage);
    if (stage.camera.goalZoom >= GROUND_ZOOM) stage.camera.zoomTo(4 * stage.camera.minZoom);
    this.order({ type: "travel", to });
  }

  stop(): void {
    this.order(...(this.session.view.value.journey ? [{ type: "halt" } as const] : []));
  }

  press(key: string, direction: Point): void {
    this.#keys.set(key, { direction, since: performance.now(), down: true, used: false });
    if (!this.session.view.value.fight) this.#drop();
    this.session.stage.wake();
  }

  release(key: string): void {
    const held = this.#keys.get(key);
    if (held?.used) this.#keys.delete(key);
    else if (held) held.down = false;
  }

  letGo(): void {
    this.#keys.clear();
  }

  /** Stops for anything that the player would want to stop for. */
  heed(events: readonly GameEvent[]): void {
    for (const event of events) {
      if (isAlarm(event)) {
        this.#drop();
        this.letGo();
      } else if (event.type === "set_out") this.#paced = false;
      else if (ENDINGS.includes(event.type)) this.#drop();
    }
    if (events.some((event) => event.type === "journey_ended" && event.reason === "arrived")) {
      if (!events.some(isAlarm)) this.#onArrival?.();
      this.#onArrival = undefined;
    }
  }

  /** Called when the stage has nothing left to act out. */
  next(): void {
    const { session } = this;
    const { fight, journey, over } = session.view.value;
    if (over) return;
    const ordered = this.#queue.shift() ?? this.#pursuit?.();
    if (!ordered) this.#pursuit = undefined;
    if (ordered) {
      if (balksAt(session, ordered) || !session.send(ordered)) this.#drop();
    } else if (this.repeating.value) this.#repeatWhenDue(this.repeating.value);
    else if (fight && !fight.turn) {
      this.letGo();
      session.send({ type: "proceed" });
    } else if (this.#keys.size > 0) this.#stepByKeys();
    else if (journey) this.#travelOn(journey.length);
  }

  #drop(): void {
    this.#queue = [];
    this.#pursuit = this.repeating.value = undefined;
  }

  #repeatWhenDue(command: Command): void {
    const now = performance.now();
    if (now - this.#rhythm.last < this.#rhythm.everyMs) return;
    this.#rhythm.last = now;
    if (!this.session.send(command)) this.#drop();
  }

  #travelOn(legs: number): void {
    const { session } = this;
    if (!this.#paced) {
      session.stage.troupe.legMs = clamp(legs * JOURNEY_MS.perLeg, JOURNEY_MS.least, JOURNEY_MS.most) / legs;
    }
    this.#paced = true;
    // Zooming in to the ground is a way of saying "stop here".
    session.send({ type: session.stage.camera.goalZoom >= GROUND_ZOOM ? "halt" : "proceed" });
  }

  #stepByKeys(): void {
    const { session } = this;
    const { fight } = session.view.value;
    const keys = [...this.#keys.values()];
    const waited = (key: typeof keys[number]) =>
      performance.now() - key.since >= (key.used && fight ? REPEAT_MS : CHORD_MS);
    if (!keys.some(waited)) return;
    const dx = Math.sign(keys.reduce((sum, { direction }) => sum + direction.x, 0));
    const dy = Math.sign(keys.reduce((sum, { direction }) => sum + direction.y, 0));
    for (const [code, key] of this.#keys) {
      if (key.down) key.used = true;
      else this.#keys.delete(code);
    }
    if (dx === 0 && dy === 0) return;
    if (fight?.active) {
      const { x, y } = fight.active.at;
      const to = { x: x + dx, y: y + dy };
      if (!session.aim.clears(to) || !session.send({ type: "move", to })) this.letGo();
      return;
    }
    followHero(session.stage);
    // A diagonal that is blocked slides along the wall.
    const steps = [[dx, dy], [dx, 0], [0, dy]].map(([dx = 0, dy = 0]): Command => ({ type: "step", dx, dy }));
    session.send(steps.find((step) => !whyNot(session.game, step)) ?? steps[0]!);
  }
}
