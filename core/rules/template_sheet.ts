import type { NpcTemplate, RulesContent, TemplateAttack } from "./content.ts";
import type { Attack, Sheet } from "./sheet.ts";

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
  };
}

/** A template's numbers are final as written: nothing is added for its abilities. */
export function templateSheet(_content: RulesContent, template: NpcTemplate): Sheet {
  return {
    look: { icon: template.icon, colour: template.colour },
    title: template.name,
    size: template.size,
    level: 1,
    proficiency: 2,
    scores: template.ability_scores,
    maxHp: template.hp,
    ac: [{ label: "Armour", value: template.ac }],
    speedFeet: template.speed_ft,
    wearing: [],
    attacks: template.attacks.map(attackOf),
    traits: template.traits,
  };
}
