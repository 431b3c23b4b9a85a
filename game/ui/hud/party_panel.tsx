import type { VNode } from "preact";
import { type CreatureView, observeMember } from "@theriapolis/core";
import { healthColour } from "../../render/palette.ts";
import type { Session } from "../../session/session.ts";
import { Icon, Portrait } from "../parts/icon.tsx";
import { Meter } from "../parts/meter.tsx";

function condition({ life, hp, maxHp }: CreatureView): string {
  if (life.state === "dying") return `dying: ${life.successes} passed, ${life.failures} failed`;
  return life.state === "up" ? `${hp}/${maxHp}` : life.state;
}

export function PartyPanel({ session }: { session: Session }): VNode {
  const { party, hero, fangs } = session.view.value;
  const { sheet, xp, nextLevelXp } = observeMember(session.game, hero.id)!;
  return (
    <section class="panel party" aria-label="Party">
      {party.map((member) => (
        <div class="member" key={member.id}>
          <Portrait look={member.look} />
          <div>
            <p>
              <b>{member.name}</b> <span class="dim">{condition(member)}</span>
            </p>
            <Meter
              label={`Health of ${member.name}`}
              share={member.hp / member.maxHp}
              colour={healthColour(member.hp / member.maxHp)}
            />
          </div>
        </div>
      ))}
      <p class="purse dim">
        {nextLevelXp !== undefined && xp >= nextLevelXp
          ? <span class="notable">Rest to gain a level</span>
          : <span>Level {sheet.level} · {xp}{nextLevelXp && `/${nextLevelXp}`} XP</span>}
        <span title="Fangs, the coin of the continent">
          <Icon name="two-coins" /> {fangs}
        </span>
      </p>
    </section>
  );
}
