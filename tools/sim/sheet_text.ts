/** A member's sheet, for a terminal. */
import { formatDice, signed } from "../../core/math/dice.ts";
import type { MemberView } from "../../core/mod.ts";
import { counted } from "../../core/play/narrate/goods.ts";
import { ABILITIES, abilityModifier } from "../../core/rules/abilities.ts";
import { POWERS_LEARNT } from "../../core/rules/character/features.ts";
import { checkName } from "../../core/rules/checks.ts";
import { itemise } from "../../core/rules/effects/itemise.ts";
import { SIZE_RULES } from "../../core/rules/size.ts";
import type { Tally } from "../../core/rules/tally.ts";
import { table, tint } from "../cli/table.ts";

export function sheetText(
  { name, sheet, xp, ac, speedFeet, initiative, powerDc, attacks, powers, belongings, rolls }: MemberView,
): string {
  const { particulars, level, title, size, proficiency } = sheet;
  const { saves, skills } = rolls();
  const sums: [string, Tally | undefined][] = [
    ["HP", particulars?.maxHp],
    ["MP", particulars?.maxMp],
    ["AC", ac],
    ["Speed, ft", speedFeet],
    ["Initiative", initiative.bonus],
    ["Power DC", powerDc],
  ];
  const listed = (heading: string, parts: readonly string[]) => [heading, parts.join(", ") || "none"];
  return [
    tint(
      "yellow",
      `${name}, level ${level} ${title} (${SIZE_RULES[size].name}, ${xp} XP, proficiency ${signed(proficiency)})`,
    ),
    table([
      ...sums.flatMap(([label, sum]) => sum ? [[label, sum.total, "", itemise(sum)]] : []),
      ...ABILITIES.map((ability) => {
        const score = sheet.scores[ability];
        return [
          ability,
          score,
          signed(abilityModifier(score)),
          particulars ? itemise(particulars.scores[ability]) : "",
        ];
      }),
    ]),
    table(attacks.map(({ attack, toHit, damageBonus }) => [
      attack.name,
      `${signed(toHit.total)} to hit`,
      `${formatDice({ ...attack.dice, bonus: damageBonus.total })} ${attack.type}`,
    ])),
    table([
      listed("Saves", saves.map(({ ability, test }) => `${ability} ${signed(test.bonus.total)}`)),
      listed(
        "Skills",
        skills.filter(({ trained }) => trained).map(({ skill, test }) =>
          `${checkName(skill)} ${signed(test.bonus.total)}`
        ),
      ),
      ...(particulars?.groups ?? []).filter(({ source }) => source !== POWERS_LEARNT)
        .map(({ source, traits }) => listed(source, traits.map(({ name }) => name))),
      listed("Powers", powers.map(({ name }) => name)),
      listed("Belongings", belongings.map(counted)),
    ]),
  ].join("\n\n");
}
