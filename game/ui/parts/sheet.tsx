/** The parts of a character sheet, for a hero or a foe. */
import type { VNode } from "preact";
import type { Card, Content } from "@theriapolis/core";
import { entry } from "../../../core/math/table.ts";
import { challengeOf, formatChallenge } from "../../../core/rules/challenge.ts";
import { glossaryOf } from "../../../core/rules/effects/casting.ts";
import { describeCondition, describeTrait, glossTrait } from "../../../core/rules/effects/describe.ts";
import { type Wording, wordingFor } from "../../../core/rules/effects/wording.ts";
import type { Trait } from "../../../core/rules/effects/trait.ts";
import { describePower } from "../../../core/rules/powers/power.ts";
import { SIZE_RULES } from "../../../core/rules/size.ts";
import { Attacks } from "./attacks.tsx";
import { AbilityScores, PowerDc, Vitals } from "./figures.tsx";
import { Glossary } from "./glossary.tsx";
import { Portrait } from "./icon.tsx";
import { RulesText } from "./rules_text.tsx";

export function Rule(
  { name, glosses = [], children }: { name: string; glosses?: readonly string[]; children: string },
): VNode {
  return (
    <li>
      <b>{name}.</b> <RulesText about={name}>{children}</RulesText>
      <Glossary glosses={glosses} />
    </li>
  );
}

/** Each trait's own rules, and then the powers that it grants. A power that has its name shares its entry. */
export function Traits({ content, traits }: { content: Wording; traits: readonly Trait[] }): VNode {
  return (
    <ul class="traits">
      {traits.flatMap((trait) => {
        const powers = trait.powers.map((id) => entry(content.powers, id));
        const own = { name: trait.name, text: describeTrait(content, trait), glosses: glossTrait(content, trait) };
        const rules = powers.map((power) => (
          { name: power.name, text: describePower(content, power), glosses: glossaryOf(power.effects, content) }
        ));
        const byName = Map.groupBy([own, ...rules].filter(({ text }) => text), ({ name }) => name);
        return [...byName].map(([name, parts]) => (
          <Rule
            key={`${trait.id} ${name}`}
            name={name}
            glosses={[...new Set(parts.flatMap(({ glosses }) => glosses))]}
          >
            {parts.map(({ text }) => text).join(" ")}
          </Rule>
        ));
      })}
    </ul>
  );
}

export function Conditions({ content, card: { conditions } }: { content: Wording; card: Card }): VNode | null {
  if (conditions.length === 0) return null;
  return (
    <ul class="traits conditions" aria-label="Conditions">
      {conditions.map((def) => <Rule key={def.id} name={def.name}>{describeCondition(content, def)}</Rule>)}
    </ul>
  );
}

export function CreatureSheet({ content, card }: { content: Content; card: Card }): VNode {
  const { name, sheet } = card;
  const wording = wordingFor(content, sheet);
  const rank = sheet.template
    ? `Challenge rating ${formatChallenge(challengeOf(sheet.template.xp_award))}`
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
      <Vitals card={card}>{card.powers.length > 0 && <PowerDc card={card} />}</Vitals>
      <AbilityScores sheet={sheet} />
      <Attacks content={wording} attacks={card.attacks} />
      <Conditions content={wording} card={card} />
      <Traits content={wording} traits={sheet.traits.map((trait) => ({ ...trait, natural_weapon: undefined }))} />
    </section>
  );
}
