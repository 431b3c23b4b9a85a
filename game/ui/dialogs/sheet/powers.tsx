import type { VNode } from "preact";
import { glossaryOf } from "../../../../core/rules/effects/casting.ts";
import { describeCost, describeUse, type PowerDef, SCHOOLS } from "../../../../core/rules/powers/power.ts";
import { remediesOf, type Remedy } from "../../../session/remedies.ts";
import { Glossary } from "../../parts/glossary.tsx";
import { Icon } from "../../parts/icon.tsx";
import { Treatments } from "../../parts/remedies.tsx";
import type { Rummage } from "../bag/rummage.ts";
import { RulesText } from "../../parts/rules_text.tsx";

function Power({ rummage, power, remedy }: { rummage: Rummage; power: PowerDef; remedy?: Remedy }): VNode {
  const { wording, member: { value: { readiness } } } = rummage;
  const { usesLeft, unready } = readiness[power.id] ?? {};
  return (
    <li class={unready ? "unready" : ""}>
      <Icon name={power.icon} />
      <div>
        <b>{power.name}</b> {power.school && <small class="school">{SCHOOLS[power.school]}</small>}
        <small class="cost">
          <RulesText>{describeCost(power)}</RulesText>{" "}
          {power.uses && <span class="uses-left">{usesLeft} of {power.uses.count} left</span>}
        </small>
      </div>
      {unready && <small class="bad">{unready}</small>}
      <p>
        <RulesText>{describeUse(wording, power)}</RulesText>
      </p>
      <Glossary glosses={glossaryOf(power.effects, wording)} />
      {remedy && <Treatments remedy={remedy} onUse={(command) => rummage.send(command)} />}
    </li>
  );
}

export function Powers({ rummage }: { rummage: Rummage }): VNode {
  const { session, member: { value: member }, outcome } = rummage;
  const remedies = remediesOf(session, member);
  return (
    <section class="known-powers" aria-label="Powers" tabIndex={0}>
      <h3>Powers</h3>
      <ul>
        {member.powers.map((power) => (
          <Power
            key={power.id}
            rummage={rummage}
            power={power}
            remedy={remedies.find((one) => one.power === power)}
          />
        ))}
      </ul>
      {member.powers.length === 0 && <p class="dim">None yet.</p>}
      <p role="status">{outcome.value?.text}</p>
    </section>
  );
}
