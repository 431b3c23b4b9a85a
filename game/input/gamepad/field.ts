/** The pad on the ground, on the map and in a fight. */
import { type Point, whyNot } from "@theriapolis/core";
import { barOf } from "../../session/bar/bar.ts";
import { addressee } from "../../session/bar/talk.ts";
import { direct } from "../../session/direction.ts";
import { CHORD_MS } from "../../session/pilot.ts";
import type { Session } from "../../session/session.ts";
import type { ActionName } from "../actions.ts";
import { perform, steer } from "../perform.ts";
import { zoomBy } from "../pointer.ts";
import { Glide } from "./glide.ts";
import { headingOf, type Reading, tiltOf } from "./reading.ts";
import { Repeater } from "./repeat.ts";
import type { Binding, Scheme } from "./scheme.ts";

/** What the pilot knows the stick as, among the keys that are held. */
const STICK = "Gamepad";
/** At full tilt or pull, in a millisecond: windows' heights, and doublings of the zoom. */
const SPEED = { cursor: 0.0007, zoom: 0.003 };
/** What A does with nothing more pressing to hand. */
const ONWARD: readonly ActionName[] = ["track", "travel_on", "explore"];

export class Field implements Scheme {
  readonly #heading = new Repeater<Point>();
  readonly #glide = new Glide();
  #tiltedAt = 0;

  constructor(readonly session: Session, readonly onPanels: () => void) {}

  bindings(): ReturnType<Scheme["bindings"]> {
    const { session } = this;
    const { aim } = session;
    const { fight } = session.view.peek();
    const onMap = aim.onMap.peek();
    return [
      { on: ["L"], does: onMap ? "Cursor" : fight ? "Step" : "Walk" },
      !onMap && { on: ["R"], does: "Cursor" },
      this.#acting(),
      this.#backing(),
      { on: ["X"], does: "Actions", run: this.onPanels },
      fight ? fight.turn && this.#named("Y", "End turn", "end_turn") : this.#named("Y", "Bag", "bag"),
      { on: ["LB", "RB"], does: onMap ? "Places" : "Target", run: (step) => this.#cycle(step), repeats: true },
      { on: ["LT", "RT"], does: "Zoom" },
      !onMap && (aim.creatureAt() ?? addressee(session)) && this.#named("R3", "Examine", "examine"),
      !fight && this.#named("View", aim.zoomedOut.peek() ? "Ground" : "Map", "map"),
      { on: ["Start"], does: "Pause", run: () => session.open("pause") },
    ];
  }

  steer({ left, right, cross, triggers }: Reading, now: number, elapsed: number): void {
    const { session } = this;
    const { aim, cursor, pilot, stage: { camera } } = session;
    const onMap = aim.onMap.peek();
    const pointing = onMap && tiltOf(right) === 0 ? left : right;
    const tiles = this.#glide.tiles(pointing, SPEED.cursor * camera.height * elapsed / camera.zoom);
    if (tiltOf(tiles) > 0 && !session.view.peek().journey) cursor.shift(tiles);
    if (triggers) zoomBy(session, triggers * SPEED.zoom * elapsed, cursor.shown.peek());

    const isCross = tiltOf(cross) > 0;
    const before = this.#heading.held;
    const way = headingOf(isCross || onMap ? cross : left, 8, before);
    const beat = this.#heading.beat(way, now);
    if (way !== before) pilot.release(STICK);
    if (!before) this.#tiltedAt = now;
    if (!way || !beat) return;
    if (!isCross && beat === "press") cursor.drop();
    // In a fight every step is spent, so a stick that rolls to another heading takes none until it has been let go.
    const hasRolled = session.view.peek().fight !== undefined && now - this.#tiltedAt >= CHORD_MS;
    steer(session, STICK, way, beat === "repeat" || hasRolled);
  }

  letGo(): void {
    this.session.pilot.release(STICK);
    this.session.cursor.drop();
  }

  #named(button: Binding["on"][number], does: string | undefined, name: ActionName): Binding {
    return { on: [button], does, run: () => perform(this.session, name) };
  }

  #cycle(step: number): void {
    const { aim, cursor, view } = this.session;
    if (view.peek().fight) return aim.cycleTarget(step);
    if (!cursor.isUp) cursor.raise();
    cursor.jump(step);
  }

  #acting(): Binding | undefined {
    const { session } = this;
    const { aim, cursor } = session;
    const { fight, journey } = session.view.peek();
    if (journey || fight && !fight.turn) return undefined;
    if (cursor.isUp) return this.#named("A", aim.onMap.peek() ? "Travel" : "Confirm", "confirm");
    if (fight) return this.#named("A", aim.hand.choice.peek()?.name, "act");
    const { offers = [] } = barOf(session);
    const offer = offers.find(({ does }) => does === "act") ?? offers.find(({ urged }) => urged) ??
      offers.find(({ does }) => does && ONWARD.includes(does));
    if (offer) return { on: ["A"], does: offer.label, run: offer.run };
    return aim.onMap.peek() ? undefined : this.#named("A", "Talk", "target");
  }

  /** Takes back one thing at a time, the latest first. */
  #backing(): Binding | undefined {
    const { session } = this;
    const { aim, cursor, pilot, stage, opening } = session;
    const view = session.view.peek();
    if (view.fight?.delegated) return this.#named("B", "Take back", "delegate");
    if (view.fight && cursor.isUp) return { on: ["B"], does: "Back", run: () => (cursor.drop(), direct(stage, view)) };
    if (view.fight) {
      const isHolding = (aim.hand.choice.peek()?.kind ?? "attack") !== "attack";
      if (!isHolding && !whyNot(session.game, { type: "undo" })) return this.#named("B", "Undo", "undo");
      return { on: ["B"], does: isHolding ? "Cancel" : undefined, run: () => aim.cancel() };
    }
    if (pilot.underWay) return this.#named("B", "Stop", "back");
    if (cursor.isUp || !stage.camera.following) return this.#named("B", "Back", "recentre");
    if (aim.zoomedOut.peek()) return this.#named("B", "Back", "map");
    return opening.peek() && this.#named("B", "Dismiss", "confirm");
  }
}
