import { whyNot } from "@theriapolis/core";
import { followHero } from "../direction.ts";
import type { Session } from "../session.ts";
import type { BarAction } from "./action.ts";

/** Walks along the scent that is picked out, until it ends. */
export function track(session: Session): void {
  followHero(session.stage);
  session.pilot.pursue(() => session.latest.peek().scent.quarry === undefined ? undefined : { type: "track" });
}

export function scentActions(session: Session): BarAction[] {
  const { sniffing } = session.view.value.scent;
  return [{
    does: "scent",
    label: "Scent",
    icon: "sniffing-dog",
    hint: "Show the trails that your nose can make out.",
    chosen: sniffing,
    run: () => session.send({ type: "sniff", on: !sniffing }),
  }];
}

/** What can be done while trails are shown. */
export function scentOffers(session: Session): BarAction[] {
  const { sniffing, quarry } = session.view.value.scent;
  if (!sniffing) return [];
  const list: BarAction = {
    does: "scents",
    label: "Scents",
    icon: "fragrance",
    hint: "Pick out a scent to track, or hide your own.",
    run: () => session.open("scent"),
  };
  if (quarry === undefined || session.pilot.underWay) return [list];
  const refused = whyNot(session.game, { type: "track" });
  const hint = "Walk along the scent that you have picked out.";
  return [list, { does: "track", label: "Track", icon: "paw-print", hint, refused, run: () => track(session) }];
}
