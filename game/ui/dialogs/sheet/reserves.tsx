import type { VNode } from "preact";
import type { MemberView } from "@theriapolis/core";
import { signed } from "../../../../core/math/dice.ts";
import { hitDieBonus } from "../../../../core/play/commands/rest.ts";
import { MAX_LEVEL, proficiencyBonus } from "../../../../core/rules/character/levels.ts";
import { tally } from "../../../../core/rules/tally.ts";
import type { Sum } from "../../parts/explained.tsx";
import { Figure, PowerDc } from "../../parts/figures.tsx";

function proficiencySum(level: number): Sum {
  const [first, now] = [proficiencyBonus(1), proficiencyBonus(level)];
  const next = Array.from({ length: MAX_LEVEL }, (_, i) => i + 1).find((at) => proficiencyBonus(at) > now);
  return {
    title: "Proficiency",
    total: signed(now),
    terms: tally([{ label: "Level 1", value: first }, { label: `Levels 2 to ${level}`, value: now - first }]).terms,
    note: `Added to trained attacks, saves and skills.${next ? ` It rises at level ${next}.` : ""}`,
  };
}

/** The figures that only a character has. */
export function Reserves({ member }: { member: MemberView }): VNode | null {
  const { mp, hitDiceLeft, sheet } = member;
  if (!sheet.particulars) return null;
  const { level, maxMp, proficiency, particulars: { hitDie, maxMp: pool } } = sheet;
  const dice = {
    title: "Hit dice",
    total: `${hitDiceLeft}`,
    terms: tally([{ label: "One a level", value: level }, { label: "Spent", value: hitDiceLeft - level }]).terms,
    note: `Spent in a short rest, each heals 1d${hitDie}${signed(hitDieBonus(sheet).total)}.`,
  };
  return (
    <div class="figures">
      <Figure
        name="MP"
        value={mp}
        unit={`/${maxMp}`}
        sum={{
          title: "MP",
          total: `${maxMp}`,
          terms: pool.terms,
          note: "Spent on powers. A night's sleep restores it.",
        }}
      />
      <Figure name="Hit dice" value={hitDiceLeft} unit={` d${hitDie}`} sum={dice} />
      <Figure name="Proficiency" value={signed(proficiency)} sum={proficiencySum(level)} />
      <PowerDc card={member} />
    </div>
  );
}
