/** Carries out an action by its name, whatever asked for it. Those of dialogs are the dialogs' own business. */
import type { Point } from "@theriapolis/core";
import type { BarAction } from "../session/bar/action.ts";
import { barOf } from "../session/bar/bar.ts";
import { addressee } from "../session/bar/talk.ts";
import { followHero } from "../session/direction.ts";
import type { Session } from "../session/session.ts";
import { trackerOf } from "../session/tracker.ts";
import { callOnNearest, lookAt } from "../session/visits.ts";
import type { ActionName, Context } from "./actions.ts";
import { actionsIn } from "./keymap.ts";
import { zoomBy } from "./pointer.ts";

type ByAction<T> = { readonly [Name in ActionName]?: T };

export const DIRECTIONS: ByAction<Point> = {
  north: { x: 0, y: -1 },
  west: { x: -1, y: 0 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  north_west: { x: -1, y: -1 },
  north_east: { x: 1, y: -1 },
  south_west: { x: -1, y: 1 },
  south_east: { x: 1, y: 1 },
};

export function contextOf({ game, view }: Session): Context {
  const { fight, delve, hero: { at }, roads } = view.value;
  if (fight) return "fight";
  if (delve.floor) return "dungeon";
  return !roads.event && game.ground.settlementAt(at.x, at.y) ? "town" : "wilds";
}

/** A direction is pressed: it moves the cursor, an area or the walker. `pilot.release(id)` lets go of it. */
export function steer(session: Session, id: string, direction: Point, isRepeat = false): void {
  const { aim, cursor, pilot } = session;
  if (cursor.nudge(direction) || aim.nudge(direction) || isRepeat) return;
  aim.point(undefined);
  pilot.press(id, direction);
}

function target(session: Session): void {
  const { aim, cursor, view } = session;
  if (cursor.jump()) return;
  if (aim.foes().length > 0 || view.value.fight) return aim.cycleTarget();
  const person = addressee(session)?.id;
  if (person) session.pilot.order({ type: "talk", person });
  else callOnNearest(session);
}

function act(session: Session): void {
  const button = buttonFor(session, "act");
  if (session.view.value.fight) session.aim.strike();
  else if (button) button.run();
  else session.notices.tell("There is nobody here to talk to, and nothing to take or work on.");
}

/** A weapon is always in hand, but a power or an item has been taken up to be used. */
function confirm({ opening, cursor, aim }: Session): void {
  const choice = aim.hand.choice.value;
  if (cursor.isUp) cursor.click();
  else if (choice && choice.kind !== "attack") aim.strike();
  else if (opening.value && !aim.onMap.value) opening.value = undefined;
  else cursor.raise();
}

function back(session: Session): void {
  const { pilot, aim, cursor } = session;
  if (pilot.underWay) pilot.stop();
  else if (cursor.isUp) {
    cursor.drop();
    if (!aim.onMap.value && !session.view.value.fight) followHero(session.stage);
  } else if (!aim.cancel()) session.open("pause");
}

/** These work whether or not they have a button on show. */
const HANDLERS: ByAction<(session: Session, isRepeat: boolean) => void> = {
  act,
  target,
  confirm,
  back,
  examine: (session) => lookAt(session, (session.aim.creatureAt() ?? addressee(session))?.id),
  zoom_in: (session, isRepeat) => zoomBy(session, isRepeat ? 1 / 4 : 1),
  zoom_out: (session, isRepeat) => zoomBy(session, isRepeat ? -1 / 4 : -1),
  recentre: ({ stage, cursor }) => {
    cursor.drop();
    followHero(stage);
  },
  nearby: (session) => session.open("nearby"),
  bag: (session) => session.showMember("bag"),
  sheet: (session) => session.showMember("sheet"),
  party: (session) => session.open("party"),
  help: (session) => session.open("help"),
  undo: ({ pilot }) => pilot.order({ type: "undo" }),
  delegate: (session) => session.send({ type: "delegate", on: !session.latest.value.fight?.delegated }),
};
const REPEATING: readonly ActionName[] = ["zoom_in", "zoom_out"];

function buttonsOf(session: Session): Pick<BarAction, "does" | "run">[] {
  const { slots = [], offers = [], main, tray } = barOf(session);
  const accept = { does: "accept", run: () => session.send({ type: "accept_truce" }) } as const;
  const { actions = [], turn } = trackerOf(session) ?? {};
  return [
    ...tray?.actions ?? [],
    ...slots,
    ...offers,
    ...main,
    ...actions,
    turn,
    session.latest.value.fight?.offer && accept,
  ]
    .flatMap((button) => button || []);
}

function buttonFor(session: Session, name: ActionName): Pick<BarAction, "run"> | undefined {
  return buttonsOf(session).find(({ does }) => does === name);
}

/** Those that would do something now. */
export function liveActions(session: Session): ActionName[] {
  const shown = buttonsOf(session).map(({ does }) => does);
  return actionsIn(contextOf(session)).filter((name) => name in DIRECTIONS || name in HANDLERS || shown.includes(name));
}

/** Returns whether the action means anything just now. A direction is one tap. Only the zoom heeds a repeat. */
export function perform(session: Session, name: ActionName, isRepeat = false): boolean {
  if (!actionsIn(contextOf(session)).includes(name)) return false;
  if (isRepeat && !REPEATING.includes(name)) return true;
  const [direction, handler] = [DIRECTIONS[name], HANDLERS[name]];
  if (direction) {
    steer(session, name, direction);
    session.pilot.release(name);
  } else if (handler) handler(session, isRepeat);
  else {
    const button = buttonFor(session, name);
    button?.run();
    if (!button && name === "level_up") session.notices.tell("No level is due.");
    return button !== undefined;
  }
  return true;
}
