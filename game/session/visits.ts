/** Going up to people and places. */
import { type Command, type Point, previewWalk, whyNot } from "@theriapolis/core";
import { toGround } from "./direction.ts";
import type { Notice } from "./notices.ts";
import { type Errand, nearestAwake, seek } from "./seek.ts";
import type { Session } from "./session.ts";

/** Someone, and where to look for them. */
export interface Sought {
  readonly id: string;
  readonly name: string;
  readonly at: Point;
}

function setOut(session: Session, errand: Errand, failure: Pick<Notice, "text" | "detail">): void {
  const steps = seek(session.game, () => session.latest.peek(), errand);
  toGround(session.stage);
  session.pilot.pursue((): Command | undefined => {
    const { done, value } = steps.next();
    if (done && !value) session.notices.post({ ...failure, tone: "bad", stays: true });
    return done ? undefined : value;
  });
}

export function goTo(session: Session, at: Point): void {
  if (previewWalk(session.game, at)?.length === 0) {
    toGround(session.stage);
    session.notices.tell("You are already there.");
  } else setOut(session, { at }, { text: "You see no way to walk there." });
}

/** Walks up to someone, after them if they move, and then talks to them or examines them. */
export function callOn(session: Session, { id: person, name, at }: Sought, type: "talk" | "examine"): void {
  setOut(session, { at, person, purpose: { type, person } }, {
    text: `You do not find ${name} here.`,
    detail: "People keep their own hours. Try later, or ask after them.",
  });
}

/** For when nobody is within reach. */
export function callOnNearest(session: Session): void {
  const nearest = nearestAwake(session.latest.peek());
  if (nearest) callOn(session, nearest, "talk");
  else session.notices.tell("There is nobody near to talk to.");
}

/** The card of anyone in sight. A townsperson within reach is examined for it. */
export function lookAt(session: Session, person: string | undefined): void {
  if (person !== undefined && !whyNot(session.game, { type: "examine", person })) {
    session.pilot.order({ type: "examine", person });
  } else session.showCard(person);
}
