import type { VNode } from "preact";
import type { FightView } from "@theriapolis/core";
import { letterOf } from "../../render/letter.ts";
import { healthColour } from "../../render/palette.ts";
import { vitals } from "../../session/intent.ts";
import type { Session } from "../../session/session.ts";
import { Portrait } from "../parts/icon.tsx";
import { Meter } from "../parts/meter.tsx";

export function InitiativeStrip({ session, fight }: { session: Session; fight: FightView }): VNode {
  return (
    <section class="panel initiative" aria-label="Turn order">
      <h2>Round {fight.round}</h2>
      <ol>
        {fight.order.filter(({ life, side }) => life.state !== "dead" && side !== "neutral").map((creature) => {
          const { id, name, look, side, hp, maxHp } = creature;
          const letter = letterOf(creature);
          return (
            <li key={id} aria-current={id === fight.active?.id}>
              <button
                type="button"
                class="bare"
                aria-label={name}
                aria-description={`${side === "party" ? "Ally" : "Foe"}, ${vitals(creature)} HP`}
                title={`${name}: ${vitals(creature)} HP`}
                onClick={() => session.showCard(id)}
              >
                <Portrait look={look} side={side} />
                {letter && <b class="letter">{letter}</b>}
                <Meter label={`Health of ${name}`} share={hp / maxHp} colour={healthColour(hp / maxHp)} />
              </button>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
