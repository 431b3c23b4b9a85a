import type { VNode } from "preact";
import { describeUse } from "../../../../core/rules/powers/power.ts";
import { Icon } from "../../parts/icon.tsx";
import type { Rummage } from "./rummage.ts";
import { UseButton } from "./spot_button.tsx";
import { aimings } from "./uses.ts";

/** The powers that would do some good now. They are folded away for a search, which needs the room. */
export function Remedies({ rummage }: { rummage: Rummage }): VNode | null {
  const { powers, mp, sheet: { maxMp } } = rummage.member.value;
  const usable = powers
    .map((power) => ({ power, uses: aimings(rummage, { type: "power", power: power.id }, power.target) }))
    .filter(({ uses }) => uses.some(({ refused }) => !refused));
  if (usable.length === 0) return null;
  return (
    <details class="remedies" aria-label="Remedies" open={!rummage.session.searched}>
      <summary>
        <h3>Remedies</h3>
        {maxMp > 0 && <small>{mp}/{maxMp} MP</small>}
      </summary>
      <ul>
        {usable.map(({ power, uses }) => (
          <li key={power.id}>
            <span title={describeUse(rummage.wording, power)}>
              <Icon name={power.icon} /> {power.name} {power.mp > 0 && <span class="dim">{power.mp} MP</span>}
            </span>
            {uses.map((use) => (
              <UseButton key={use.label} rummage={rummage} use={use} subject={power.name}>
                {use.label.replace("Use on", "On")}
              </UseButton>
            ))}
          </li>
        ))}
      </ul>
    </details>
  );
}
