/** The parts of a character sheet, shared by creation and the bag. */
import type { VNode } from "preact";
import { formatDice, signed } from "../../../core/math/dice.ts";
import { ABILITIES, ABILITY_NAMES, abilityModifier, type Scores } from "../../../core/rules/abilities.ts";
import type { Trait } from "../../../core/rules/content.ts";
import { describeTrait } from "../../../core/rules/effects/describe.ts";
import type { MemberView } from "../../../core/play/views/member.ts";
import { SIZE_RULES } from "../../../core/rules/size.ts";
import type { Tally } from "../../../core/rules/tally.ts";
import { Icon, Portrait } from "./icon.tsx";

function explained({ terms }: Tally): string {
  return terms.map(({ label, value }) => `${label} ${signed(value)}`).join(", ");
}

function AbilityScores({ scores }: { scores: Scores }): VNode {
  return (
    <dl class="figures abilities">
      {ABILITIES.map((ability) => (
        <div key={ability} title={ABILITY_NAMES[ability]}>
          <dt>{ability}</dt>
          <dd>
            {scores[ability]}
            <small>{signed(abilityModifier(scores[ability]))}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Traits({ traits }: { traits: readonly Trait[] }): VNode {
  return (
    <ul class="traits">
      {traits.map((trait) => (
        <li key={trait.id}>
          <b>{trait.name}.</b> {describeTrait(trait)}
        </li>
      ))}
    </ul>
  );
}

export function MemberSheet({ member }: { member: MemberView }): VNode {
  const { name, sheet, hp, ac, speedFeet, initiative } = member;
  return (
    <section class="sheet" aria-label="Character sheet">
      <header>
        <Portrait look={sheet.look} />
        <div>
          <h3>{name}</h3>
          <p class="dim">Level {sheet.level} {sheet.title} · {SIZE_RULES[sheet.size].name}</p>
        </div>
      </header>
      <dl class="figures">
        <div>
          <dt>Health</dt>
          <dd>
            {hp}
            <small>/{sheet.maxHp}</small>
          </dd>
        </div>
        <div title={explained(ac)}>
          <dt>Armour</dt>
          <dd>{ac.total}</dd>
        </div>
        <div title={explained(speedFeet)}>
          <dt>Speed</dt>
          <dd>
            {speedFeet.total}
            <small>ft</small>
          </dd>
        </div>
        <div title={explained(initiative)}>
          <dt>Initiative</dt>
          <dd>{signed(initiative.total)}</dd>
        </div>
      </dl>
      <AbilityScores scores={sheet.scores} />
      <ul class="attacks">
        {member.attacks.map(({ attack, toHit, damageBonus }) => (
          <li key={attack.id}>
            <Icon name={attack.icon} />
            <b>{attack.name}</b>
            <span title={`To hit: ${explained(toHit)}`}>
              {signed(toHit.total)} to hit · {formatDice({ ...attack.dice, bonus: damageBonus.total })} {attack.type}
            </span>
            {attack.drawbacks.length > 0 && <span class="bad">{attack.drawbacks.join(", ")}</span>}
          </li>
        ))}
      </ul>
      <Traits traits={sheet.traits.filter(({ modifiers }) => modifiers.length > 0)} />
    </section>
  );
}
