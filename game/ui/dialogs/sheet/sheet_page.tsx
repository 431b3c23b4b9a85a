import type { VNode } from "preact";
import { Attacks } from "../../parts/attacks.tsx";
import { AbilityScores, Vitals } from "../../parts/figures.tsx";
import { LoadMeter } from "../../parts/load_meter.tsx";
import { Conditions } from "../../parts/sheet.tsx";
import type { Rummage } from "../bag/rummage.ts";
import { Features } from "./features.tsx";
import { Identity, Upbringing } from "./identity.tsx";
import { Powers } from "./powers.tsx";
import { Reserves } from "./reserves.tsx";
import { SavesAndSkills } from "./rolls.tsx";

export function SheetPage({ rummage }: { rummage: Rummage }): VNode {
  const { wording: content, member: { value: member } } = rummage;
  const { attacks, attacksPerAction } = member;
  return (
    <div class="full-sheet">
      <div class="standing">
        <Identity member={member} />
        <Conditions content={content} card={member} />
        <div class="figure-rows">
          <Vitals card={member} />
          <Reserves member={member} />
          <AbilityScores sheet={member.sheet} />
        </div>
        <div>
          <h3>Attacks {attacksPerAction > 1 && <small>{attacksPerAction} with each action</small>}</h3>
          <Attacks content={content} attacks={attacks} />
        </div>
        <Upbringing content={content} member={member} />
        <LoadMeter content={content} member={member} />
      </div>
      <SavesAndSkills member={member} />
      <Features content={content} member={member} />
      <Powers rummage={rummage} />
    </div>
  );
}
