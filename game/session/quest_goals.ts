/** The way to a quest's next step. */
import type { Command, Mark, Point } from "@theriapolis/core";
import { distance } from "../../core/math/grid.ts";
import { trackedIn } from "../quest_steps.ts";
import { toGround } from "./direction.ts";
import { seek } from "./seek.ts";
import type { Session } from "./session.ts";
import { callOn, goTo } from "./visits.ts";

/** Outside a town, anything further off than this is travelled to. */
const WALKING_TILES = 24;
/** At these marks there is something to read or to say. */
const MET: readonly Mark["kind"][] = ["board", "person", "stranded"];

function goAndRead(session: Session, at: Point): void {
  function* errand(): Generator<Command, undefined> {
    if (yield* seek(session.game, () => session.latest.peek(), { at })) yield { type: "read_board" };
  }
  const steps = errand();
  toGround(session.stage);
  session.pilot.pursue(() => steps.next().value);
}

function isWalkTo({ game: { ground }, latest: { value: { hero } } }: Session, at: Point): boolean {
  const town = ground.settlementAt(hero.at.x, hero.at.y);
  return distance(hero.at, at) <= WALKING_TILES || town !== undefined && town === ground.settlementAt(at.x, at.y);
}

/** The mark is looked up afresh, since a person will have moved, or gone to bed. */
function arrive(session: Session, id: string): void {
  const quest = trackedIn(session.latest.peek());
  const marks = quest?.objectives.filter(({ isMet }) => !isMet).flatMap((step) => [step, ...step.leads])
    .flatMap(({ mark }) => mark ?? []);
  const mark = marks?.find((mark) => mark.id === id) ?? marks?.[0];
  toGround(session.stage);
  if (mark && (mark.kind === "spot" || MET.includes(mark.kind)) && isWalkTo(session, mark.at)) headFor(session, mark);
}

/** Walks or travels to a mark of the quest being followed, and on reaching a person or a board, talks or reads. */
export function headFor(session: Session, { kind, id, name, at, isAbed }: Mark): void {
  if (isAbed) session.notices.tell(`${name} will be asleep at this hour. Wait, and try again.`);
  else if (!isWalkTo(session, at)) session.pilot.travel(at, () => arrive(session, id));
  else if (kind === "board") goAndRead(session, at);
  else if (MET.includes(kind)) callOn(session, { id, name, at }, "talk");
  else goTo(session, at);
}
