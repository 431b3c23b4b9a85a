/** The parts of a character sheet, for a hero or a foe. */
import type { VNode } from "preact";
import type { Card, Content } from "@theriapolis/core";
import { formatDice, signed } from "../../../core/math/dice.ts";
import { entry } from "../../../core/math/table.ts";
import { ABILITIES, ABILITY_NAMES, abilityModifier, type Scores } from "../../../core/rules/abilities.ts";
import { challengeOf, formatChallenge } from "../../../core/rules/challenge.ts";
import { describeEffects } from "../../../core/rules/effects/casting.ts";
import { describeCondition, describeTrait, itemise } from "../../../core/rules/effects/describe.ts";
import type { Trait } from "../../../core/rules/effects/trait.ts";
import { describePower } from "../../../core/rules/powers/power.ts";
import { FEET_PER_TILE, SIZE_RULES } from "../../../core/rules/size.ts";
import { Icon, Portrait } from "./icon.tsx";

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

function Rule({ name, children }: { name: string; children: string }): VNode {
  return (
    <li>
      <b>{name}.</b> {children}
    </li>
  );
}

/** Each trait's own rules, and then the powers that it grants. */
export function Traits({ content, traits }: { content: Content; traits: readonly Trait[] }): VNode {
  return (
    <ul class="traits">
      {traits.flatMap((trait) => {
        const text = describeTrait(content, trait);
        return [
          text && <Rule key={trait.id} name={trait.name}>{text}</Rule>,
          ...trait.powers.map((id) => entry(content.powers, id))
            .map((power) => <Rule key={`power ${power.id}`} name={power.name}>{describePower(content, power)}</Rule>),
        ];
      })}
    </ul>
  );
}

export function CreatureSheet({ content, card }: { content: Content; card: Card }): VNode {
  const { name, sheet, hp, ac, speedFeet, initiative, powerDc } = card;
  const rank = sheet.template
    ? `CR ${formatChallenge(challengeOf(sheet.template.xp_award))}`
    : `Level ${sheet.level} ${sheet.title}`;
  return (
    <section class="sheet" aria-label="Character sheet">
      <header>
        <Portrait look={sheet.look} side={sheet.template?.allegiance} />
        <div>
          <h3>{name}</h3>
          <p class="dim">{rank} · {SIZE_RULES[sheet.size].name}</p>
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
        <div title={itemise(ac)}>
          <dt>Armour</dt>
          <dd>{ac.total}</dd>
        </div>
        <div title={`In feet: ${itemise(speedFeet)}`}>
          <dt>Speed</dt>
          <dd>
            {Math.floor(speedFeet.total / FEET_PER_TILE)}
            <small>tiles</small>
          </dd>
        </div>
        <div title={itemise(initiative)}>
          <dt>Initiative</dt>
          <dd>{signed(initiative.total)}</dd>
        </div>
        {card.powers.length > 0 && (
          <div title={itemise(powerDc)}>
            <dt>Power DC</dt>
            <dd>{powerDc.total}</dd>
          </div>
        )}
      </dl>
      <AbilityScores scores={sheet.scores} />
      <ul class="attacks">
        {card.attacks.map(({ attack, toHit, damageBonus }) => (
          <li key={attack.id}>
            <Icon name={attack.icon} />
            <b>{attack.name}</b>
            <span title={`To hit: ${itemise(toHit)}`}>
              {signed(toHit.total)} to hit · {formatDice({ ...attack.dice, bonus: damageBonus.total })} {attack.type}
            </span>
            {attack.onHit.length > 0 && <small>On a hit: {describeEffects(attack.onHit, content)}.</small>}
            {attack.drawbacks.length > 0 && <span class="bad">{attack.drawbacks.join(", ")}</span>}
          </li>
        ))}
      </ul>
      {card.conditions.length > 0 && (
        <ul class="traits conditions">
          {card.conditions.map((def) => <Rule key={def.id} name={def.name}>{describeCondition(content, def)}</Rule>)}
        </ul>
      )}
      <Traits content={content} traits={sheet.traits.map((trait) => ({ ...trait, natural_weapon: undefined }))} />
    </section>
  );
}
