import { ABILITIES } from "./abilities.ts";
import { challengeOf } from "./challenge.ts";
import { proficiencyBonus } from "./character/levels.ts";
import type { NpcTemplate, TemplateAttack } from "./content.ts";
import type { Modifier } from "./effects/modifier.ts";
import { plainTrait, type Trait } from "./effects/trait.ts";
import type { Attack, BareSheet } from "./sheet.ts";

function attackOf(attack: TemplateAttack, index: number): Attack {
  const [range, longRange] = attack.range_tiles ?? [attack.reach_tiles, attack.reach_tiles];
  return {
    id: `attack_${index}`,
    name: attack.name,
    icon: attack.range_tiles ? "pocket-bow" : "broadsword",
    tags: [attack.range_tiles ? "ranged" : "melee"],
    toHit: [{ label: attack.name, value: attack.to_hit }],
    dice: { ...attack.damage, bonus: 0 },
    damageBonus: [{ label: attack.name, value: attack.damage.bonus }],
    type: attack.type,
    range,
    longRange,
    drawbacks: [],
    onHit: attack.on_hit,
  };
}

/** A template's plain fields, in the form that the rules read. */
function natureOf(template: NpcTemplate): Trait[] {
  const defences: (Modifier & { readonly to: readonly string[] })[] = [
    { type: "immune", to: template.immunities },
    { type: "weak", to: template.weaknesses },
    { type: "resistant", to: template.resistances },
    { type: "condition_immunity", to: template.condition_immunities },
  ];
  const modifiers: Modifier[] = defences.filter(({ to }) => to.length > 0);
  const extra = template.attacks_per_action - 1;
  if (extra > 0) modifiers.push({ type: "bonus", to: "attacks", amount: extra });
  const { powers } = template;
  return modifiers.length + powers.length > 0 ? [{ ...plainTrait("Nature", modifiers), powers }] : [];
}

/** A template's attacks and armour are final as written: nothing is added for its abilities. */
export function templateSheet(template: NpcTemplate): BareSheet {
  const scores = template.ability_scores;
  const level = Math.max(1, challengeOf(template.xp_award));
  return {
    template,
    look: { icon: template.icon, colour: template.colour },
    title: template.name,
    size: template.size,
    level,
    proficiency: proficiencyBonus(level),
    scores,
    primary: ABILITIES.reduce((best, ability) => scores[ability] > scores[best] ? ability : best),
    saves: template.saves,
    skills: template.skills,
    trainings: [],
    maxHp: template.hp,
    maxMp: template.mp,
    ac: [{ label: "Armour", value: template.ac }],
    speedFeet: template.speed_ft,
    wearing: [],
    attacks: template.attacks.map(attackOf),
    traits: [...natureOf(template), ...template.traits],
  };
}
