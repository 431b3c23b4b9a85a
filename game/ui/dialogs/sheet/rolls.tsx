import type { VNode } from "preact";
import type { MemberView } from "@theriapolis/core";
import { signed } from "../../../../core/math/dice.ts";
import { ABILITY_NAMES } from "../../../../core/rules/abilities.ts";
import { checkName } from "../../../../core/rules/checks.ts";
import type { Test } from "../../../../core/rules/d20.ts";
import { SKILL_ABILITIES } from "../../../../core/rules/skills.ts";
import { Explained } from "../../parts/explained.tsx";

interface Props {
  name: string;
  title: string;
  aside?: string;
  trained: boolean;
  test: Test;
}

function Roll({ name, title, aside, trained, test: { bonus, boons, edge, mode } }: Props): VNode {
  const total = signed(bonus.total);
  const withBoons = [total, ...boons.map(({ count, sides }) => `+${count}d${sides}`)].join(" ");
  const about = [`${title} ${withBoons}`, trained && "trained", mode !== "normal" && mode].filter(Boolean).join(", ");
  return (
    <li>
      <Explained
        class={trained ? "roll trained" : "roll"}
        about={about}
        sum={{ title, total: withBoons, terms: bonus.terms, dice: boons, edge }}
      >
        <span>{name} {aside && <small>{aside}</small>}</span>
        {mode !== "normal" && <i class={mode} />}
        <b>{total}</b>
      </Explained>
    </li>
  );
}

export function SavesAndSkills({ member }: { member: MemberView }): VNode {
  const { saves, skills, passivePerception: { total, terms } } = member.rolls();
  const note = "What is noticed without trying.";
  return (
    <div class="rolls">
      <h3>Saves</h3>
      <ul class="save-rolls" aria-label="Saves">
        {saves.map(({ ability, ...roll }) => (
          <Roll key={ability} name={ability} title={`${ABILITY_NAMES[ability]} save`} {...roll} />
        ))}
      </ul>
      <h3>Skills</h3>
      <ul aria-label="Skills">
        {skills.map(({ skill, ...roll }) => (
          <Roll key={skill} name={checkName(skill)} title={checkName(skill)} aside={SKILL_ABILITIES[skill]} {...roll} />
        ))}
      </ul>
      <Explained class="roll passive" sum={{ title: "Passive Perception", total: `${total}`, terms, note }}>
        <span>Passive Perception</span>
        <b>{total}</b>
      </Explained>
      <small class="key">
        <i class="trained" /> trained <i class="advantage" /> advantage <i class="disadvantage" /> disadvantage
      </small>
    </div>
  );
}
