import type { VNode } from "preact";
import { type FightView, whyNot } from "@theriapolis/core";
import { plural } from "../../../core/rules/words.ts";
import { capOf, withKeys } from "../../input/bindings.ts";
import { worded } from "../../input/touch.ts";
import type { Session } from "../../session/session.ts";

/** A toll that is asked, or a ransom that is offered. */
export function Terms({ session, fight: { offer, order } }: { session: Session; fight: FightView }): VNode | null {
  const speaker = order.find(({ id, life, side }) => id === offer?.from && life.state === "up" && side === "hostile");
  if (!offer || !speaker) return null;
  const fangs = plural(Math.abs(offer.fangs), "fang");
  const refused = whyNot(session.game, { type: "accept_truce" });
  return (
    <section class="panel terms" aria-label="Terms">
      <p>
        {speaker.name} {offer.fangs < 0 ? `asks a toll of ${fangs} to let you pass.` : `offers ${fangs} to be let go.`}
        <small>{refused ?? "If you attack or keep them waiting, the offer is withdrawn."}</small>
      </p>
      <button
        type="button"
        class="primary"
        aria-keyshortcuts={capOf("accept")}
        aria-disabled={refused !== undefined}
        onClick={() => session.send({ type: "accept_truce" })}
      >
        {offer.fangs < 0 ? "Pay" : "Accept"} {worded(withKeys("([accept])"), "")}
      </button>
    </section>
  );
}
