import type { VNode } from "preact";
import type { FightView } from "@theriapolis/core";
import { plural } from "../../../core/rules/words.ts";
import { healthColour } from "../../render/palette.ts";
import { vitals } from "../../session/intent.ts";
import type { Session } from "../../session/session.ts";
import { Portrait } from "../parts/icon.tsx";
import { Meter } from "../parts/meter.tsx";

function Terms({ session, fight: { offer, order } }: { session: Session; fight: FightView }): VNode | null {
  const speaker = order.find(({ id, life, side }) => id === offer?.from && life.state === "up" && side === "hostile");
  if (!offer || !speaker) return null;
  const fangs = plural(Math.abs(offer.fangs), "fang");
  return (
    <p class="panel terms">
      {speaker.name} {offer.fangs < 0 ? `asks a toll of ${fangs}.` : `offers ${fangs} to be let go.`}{" "}
      <button
        type="button"
        class="primary"
        aria-keyshortcuts="Y"
        onClick={() => session.send({ type: "accept_truce" })}
      >
        {offer.fangs < 0 ? "Pay" : "Accept"} (Y)
      </button>
      <small>Attacking refuses.</small>
    </p>
  );
}

export function InitiativeStrip({ session, fight }: { session: Session; fight: FightView }): VNode {
  return (
    <>
      <section class="panel initiative" aria-label="Turn order">
        <h2>Round {fight.round}</h2>
        <ol>
          {fight.order.filter(({ life, side }) => life.state !== "dead" && side !== "neutral").map((creature) => {
            const { id, name, look, side, hp, maxHp } = creature;
            return (
              <li key={id} aria-current={id === fight.active?.id}>
                <button
                  type="button"
                  class="bare"
                  aria-label={name}
                  title={`${name}: ${vitals(creature)} HP`}
                  onClick={() => session.showCard(id)}
                >
                  <Portrait look={look} side={side} />
                  <Meter label={`Health of ${name}`} share={hp / maxHp} colour={healthColour(hp / maxHp)} />
                </button>
              </li>
            );
          })}
        </ol>
      </section>
      <Terms session={session} fight={fight} />
    </>
  );
}
