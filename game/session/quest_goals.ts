/** Which quest the player is following, and the way to its next step. */
import type { Command, Mark, ObjectiveView, Point, QuestView, View } from "@theriapolis/core";
import { distance } from "../../core/math/grid.ts";
import { followHero, toggleMap } from "./direction.ts";
import { seek } from "./seek.ts";
import type { Session } from "./session.ts";
import { callOn, goTo } from "./visits.ts";

/** Outside a town, anything further off than this is travelled to. */
const WALKING_TILES = 24;

export function trackedIn({ quests: { active, tracked } }: View): QuestView | undefined {
  return active.find(({ id }) => id === tracked);
}

export function nextStepOf({ objectives }: QuestView): ObjectiveView | undefined {
  return objectives.find(({ isMet }) => !isMet);
}

function goAndRead(session: Session, at: Point): void {
  function* errand(): Generator<Command, undefined> {
    if (yield* seek(session.game, () => session.latest.peek(), { at })) yield { type: "read_board" };
  }
  const steps = errand();
  followHero(session.stage);
  session.pilot.pursue(() => steps.next().value);
}

/** Walks or travels to a mark, and on reaching a person or a board, talks or reads. */
export function headFor(session: Session, { kind, id, name, at, isAbed }: Mark): void {
  if (isAbed) return session.notices.tell(`${name} will be asleep at this hour. Wait, and try again.`);
  const { game: { ground }, latest: { value: { hero } } } = session;
  const town = ground.settlementAt(hero.at.x, hero.at.y);
  const isWalk = distance(hero.at, at) <= WALKING_TILES || town && town === ground.settlementAt(at.x, at.y);
  if (!isWalk) return session.pilot.travel(at);
  if (session.aim.onMap.value) toggleMap(session.stage);
  if (kind === "person" || kind === "stranded") callOn(session, { id, name, at }, "talk");
  else if (kind === "board") goAndRead(session, at);
  else goTo(session, at);
}
