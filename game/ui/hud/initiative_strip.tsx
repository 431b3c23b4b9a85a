import type { VNode } from "preact";
import type { FightView } from "@theriapolis/core";
import { Portrait } from "../parts/icon.tsx";

export function InitiativeStrip({ fight }: { fight: FightView }): VNode {
  return (
    <section class="panel initiative" aria-label="Turn order">
      <h2>Round {fight.round}</h2>
      <ol>
        {fight.order.filter(({ life }) => life.state !== "dead").map(({ id, name, look, side, hp, maxHp }) => (
          <li key={id} aria-current={id === fight.active?.id} aria-label={name} title={`${name}: ${hp}/${maxHp} HP`}>
            <Portrait look={look} side={side} />
          </li>
        ))}
      </ol>
    </section>
  );
}
