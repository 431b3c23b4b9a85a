import type { Point } from "@theriapolis/core";
import { isAtStable } from "../../../core/play/roads/mounts.ts";
import { isAtStop } from "../../../core/play/roads/passage.ts";
import type { BarAction } from "../bar/action.ts";
import { followHero } from "../direction.ts";
import { openNote } from "../map_notes.ts";
import { seek } from "../seek.ts";
import type { Session } from "../session.ts";
import type { Feature } from "./feature.ts";

function decideAction(session: Session): BarAction[] {
  const { event } = session.view.value.roads;
  const run = () => session.open("road_event");
  return event ? [{ does: "decide", label: "Decide", icon: event.icon, hint: event.title, urged: true, run }] : [];
}

function walkToStop(session: Session, square: Point): void {
  const { game, pilot, stage } = session;
  const steps = seek(game, () => session.latest.peek(), { at: square });
  followHero(stage);
  pilot.pursue(() => {
    if (isAtStop(game)) return void session.open("passage");
    const { done, value } = steps.next();
    if (done) session.notices.tell("You see no way to walk to the square.");
    return done ? undefined : value;
  });
}

/** The button for a passage appears once a second town is known. */
function townActions(session: Session): BarAction[] {
  const { game, view: { value: { hero: { at }, discovered } } } = session;
  const town = game.ground.settlementAt(at.x, at.y);
  if (!town) return [];
  const run = () => session.open("passage");
  const isHere = isAtStop(game);
  const mounts: BarAction = {
    does: "mounts",
    label: "Mounts",
    icon: "saddle",
    hint: "Buy or sell something to ride.",
    run,
  };
  const passage: BarAction = {
    does: "passage",
    label: "Passage",
    icon: "old-wagon",
    hint: `${isHere ? "Take" : "Walk to the square, for"} a coach or a ferry to a town that you know.`,
    discreet: !isHere,
    run: isHere ? run : () => walkToStop(session, town),
  };
  const knowsAnother = game.world.settlements.some((other) => other !== town && discovered.includes(other.id));
  return [...isAtStable(game) ? [mounts] : [], ...knowsAnother ? [passage] : []];
}

function noteAction(session: Session): BarAction[] {
  const hint = "Write on the map, at the pointer or else where you stand.";
  return session.aim.onMap.value
    ? [{ does: "note", label: "Note", icon: "quill-ink", hint, run: () => openNote(session) }]
    : [];
}

export const roads: Feature = {
  headlines: ["passage_taken"],
  alarms: ["event_met"],
  milestones: ["event_met", "event_answered", "passage_taken", "mount_bought", "mount_sold", "note_made"],
  offers: (session) => [...decideAction(session), ...townActions(session), ...noteAction(session)],
  heed(session, events, { roads: { event } }): void {
    const isNews = events.length === 0 || events.some(({ type }) => type === "event_met");
    if (event && isNews && !session.dialog.peek()) session.open("road_event");
  },
};
