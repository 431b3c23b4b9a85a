import type { VNode } from "preact";
import type { CreatureView, MemberView } from "@theriapolis/core";
import { healthColour, SKY } from "../../render/palette.ts";
import { vitals } from "../../session/intent.ts";
import { Icon, Portrait } from "./icon.tsx";
import { Meter } from "./meter.tsx";
import { useMeanings } from "./rules_text.tsx";

function state(creature: CreatureView): string {
  const { life } = creature;
  if (life.state === "dying") return `dying: ${life.successes} passed, ${life.failures} failed`;
  return { up: vitals(creature), stable: "down", dead: "dead" }[life.state];
}

/** `about` follows the name in its tip. */
type Badge = CreatureView["badges"][number] & { readonly about?: string };

function damageBadges({ belongings }: MemberView): Badge[] {
  return belongings.filter(({ which, piece }) => typeof which !== "number" && piece.condition === "damaged")
    .map(({ name, item }) => ({ name: "Damaged", about: name, icon: item.icon, harmful: true }));
}

/** A portrait, and beside it a name, badges and bars. */
export function MemberHealth({ creature, member }: { creature: CreatureView; member?: MemberView }): VNode {
  const { name, look, hp, maxHp } = creature;
  const badges: Badge[] = [...creature.badges, ...member ? damageBadges(member) : []];
  const meaningsIn = useMeanings();
  const maxMp = member?.sheet.maxMp ?? 0;
  return (
    <>
      <Portrait look={look} />
      <div>
        <p class="member-name">
          <b>{name}</b> <span class="dim">{state(creature)}</span>
        </p>
        <Meter label={`Health of ${name}`} share={hp / maxHp} colour={healthColour(hp / maxHp)} />
        {member && maxMp > 0 && (
          <span class="mp">
            <Meter label={`MP of ${name}`} share={member.mp / maxMp} colour={SKY} />
            {member.mp} MP
          </span>
        )}
        {badges.length > 0 && (
          <ul class="badges">
            {badges.map(({ name, icon, harmful, about }, index) => (
              <li
                key={index}
                class={harmful ? "harmful" : ""}
                title={[name, ...about ? [about] : meaningsIn(name)].join(": ")}
              >
                <Icon name={icon} /> <span class="badge-name">{name}</span>
              </li>
            ))}
          </ul>
        )}
      </div>
    </>
  );
}
