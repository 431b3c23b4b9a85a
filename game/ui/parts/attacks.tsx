import type { VNode } from "preact";
import type { Card } from "@theriapolis/core";
import { formatDice, signed } from "../../../core/math/dice.ts";
import { describeEffects } from "../../../core/rules/effects/casting.ts";
import type { Wording } from "../../../core/rules/effects/wording.ts";
import { plural } from "../../../core/rules/words.ts";
import { Explained } from "./explained.tsx";
import { Icon } from "./icon.tsx";
import { RulesText } from "./rules_text.tsx";

export function Attacks({ content, attacks }: { content: Wording; attacks: Card["attacks"] }): VNode {
  return (
    <ul class="attacks" aria-label="Attacks">
      {attacks.map(({ attack: { id, name, icon, dice, type, range, longRange, onHit }, edge, ...sums }) => {
        const toHit = signed(sums.toHit.total);
        const damage = formatDice({ ...dice, bonus: sums.damageBonus.total });
        const aim = {
          title: `${name}: to hit`,
          total: toHit,
          terms: sums.toHit.terms,
          edge,
          note: `Reaches ${plural(range, "tile")}${longRange > range ? `, or ${longRange} at long range` : ""}.`,
        };
        const harm = {
          title: `${name}: damage`,
          total: damage,
          dice: [{ ...dice, label: name }],
          terms: sums.damageBonus.terms,
        };
        return (
          <li key={id}>
            <Icon name={icon} />
            <b>{name}</b>
            <Explained sum={aim} about={name}>{toHit} to hit</Explained>
            <Explained sum={harm} about={name}>{damage} {type}</Explained>
            {onHit.length > 0 && (
              <small>
                On a hit: <RulesText>{describeEffects(onHit, content)}</RulesText>.
              </small>
            )}
            {edge.disadvantage.length > 0 && (
              <small class="bad">
                <RulesText>{`Disadvantage: ${edge.disadvantage.join(", ")}`}</RulesText>
              </small>
            )}
          </li>
        );
      })}
    </ul>
  );
}
