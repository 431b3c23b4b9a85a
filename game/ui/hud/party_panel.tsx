import type { VNode } from "preact";
import { observeMember } from "@theriapolis/core";
import type { Session } from "../../session/session.ts";
import { wayToLevel } from "../../words.ts";
import { Icon } from "../parts/icon.tsx";
import { MemberHealth } from "../parts/member_health.tsx";

export function PartyPanel({ session }: { session: Session }): VNode {
  const { party, hero, fangs, fight, codex: { title } } = session.view.value;
  const { sheet, xp, nextLevelXp, hasEarnedLevel, levelsDue } = observeMember(session.game, hero.id)!;
  return (
    <section class="panel party" aria-label="Party">
      {title && <p class="title">{hero.name} {title}</p>}
      {party.map((creature) => {
        const member = observeMember(session.game, creature.id);
        const automatic = member?.tactics.automatic ?? false;
        return (
          <div class="member" key={creature.id} aria-current={creature.id === fight?.active?.id}>
            <MemberHealth creature={creature} member={member} />
            <button
              type="button"
              class="bare opener"
              aria-label={`Sheet of ${creature.name}`}
              onClick={() => session.showMember("sheet", creature.id)}
            />
            {party.length > 1 && (
              <button
                type="button"
                class="bare auto"
                aria-label={`Leave ${creature.name} to gambits`}
                aria-pressed={automatic}
                title={automatic
                  ? "Follows gambits. Press to steer by hand."
                  : "Steered by hand. Press to leave to gambits."}
                onClick={() => session.send({ type: "set_automatic", who: creature.id, on: !automatic })}
              >
                <Icon name={automatic ? "gears" : "hand"} />
              </button>
            )}
          </div>
        );
      })}
      <p class="purse dim">
        {hasEarnedLevel
          ? <span class="notable">{wayToLevel(levelsDue)}</span>
          : <span>Level {sheet.level} · {xp}{nextLevelXp && `/${nextLevelXp}`} XP</span>}
        <span title="Fangs, the coin of the continent">
          <Icon name="two-coins" /> {fangs}
        </span>
      </p>
    </section>
  );
}
