import type { VNode } from "preact";
import type { Achievement, Codex } from "@theriapolis/core";
import type { Session } from "../../../session/session.ts";
import { Icon } from "../../parts/icon.tsx";
import { Meter } from "../../parts/meter.tsx";

function Medal({ session, achievement }: { session: Session; achievement: Achievement }): VNode {
  const { id, name, icon, text, title, earned, progress, isBorne } = achievement;
  const bear = () => session.send({ type: "bear_title", achievement: isBorne ? undefined : id });
  return (
    <li class={earned === undefined ? "medal" : "medal earned"}>
      <Icon name={icon} />
      <b>{name}</b>
      <span>{text}</span>
      {earned !== undefined
        ? (
          <button type="button" class="tool" aria-pressed={isBorne} onClick={bear}>
            {isBorne ? "Going by" : "Go by"} “{title}”
          </button>
        )
        : progress && progress.needed > 1 && (
          <small>
            <Meter label="Progress" share={progress.had / progress.needed} /> {progress.had}/{progress.needed}
          </small>
        )}
    </li>
  );
}

export function AchievementsPage({ session, codex: { achievements } }: { session: Session; codex: Codex }): VNode {
  const earned = achievements.filter(({ earned }) => earned !== undefined);
  const groups = Map.groupBy(achievements.filter((one) => !earned.includes(one)), ({ group }) => group);
  return (
    <section class="leaf" aria-label="Achievements" tabIndex={0}>
      <h3>
        Achievements <small>{earned.length} of {achievements.length}. A title changes nothing but your name.</small>
      </h3>
      {[...earned.length > 0 ? [["Earned", earned] as const] : [], ...groups].map(([group, members]) => (
        <section key={group}>
          <h4>{group}</h4>
          <ul class="medals">{members.map((one) => <Medal key={one.id} session={session} achievement={one} />)}</ul>
        </section>
      ))}
    </section>
  );
}
