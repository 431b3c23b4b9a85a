import { whyNot } from "@theriapolis/core";
import { MINUTE } from "../../../core/world/clock.ts";
import { followHero } from "../direction.ts";
import type { Session } from "../session.ts";
import type { BarAction } from "./action.ts";

/** A wait is shown in about this many slices, so that a night takes no longer to watch than an hour. */
const WAIT_SLICES = 60;
const LEAST_SLICE_SECONDS = 10;
const LISTEN_SLICE_SECONDS = 30;
const SLICE_MS = { wait: 60, listen: 60, follow: 110 };

export function waitUntil({ pilot, latest }: Session, until: number): void {
  const even = (until - latest.value.clock) / WAIT_SLICES;
  const slice = even > MINUTE ? Math.ceil(even / MINUTE) * MINUTE : Math.max(LEAST_SLICE_SECONDS, Math.round(even));
  pilot.repeat({ type: "wait", until, slice }, SLICE_MS.wait);
}

export function listenUntil({ pilot }: Session, until: number): void {
  pilot.repeat({ type: "listen", until, slice: LISTEN_SLICE_SECONDS }, SLICE_MS.listen);
}

export function startFollowing({ pilot, stage }: Session, person: string): void {
  followHero(stage);
  pilot.repeat({ type: "follow", person }, SLICE_MS.follow);
}

export function sensesActions(session: Session): BarAction[] {
  const { game, pilot, notices, view: { value: { creatures } } } = session;
  if (pilot.repeating.value) {
    const hint = "Stop waiting, listening or following.";
    return [{ does: "back", label: "Stop", icon: "hand", hint, urged: true, run: () => pilot.stop() }];
  }
  // The bar is made afresh at every step, and only a foe in sight can forbid a wait.
  const refused = creatures.some(({ side }) => side === "hostile") ? whyNot(game, { type: "wait" }) : undefined;
  const run = () => refused ? notices.tell(refused) : session.open("wait");
  return [{ does: "wait", label: "Wait", icon: "hourglass", hint: "Wait, listen, or follow someone.", refused, run }];
}
