import { formatDice, signed } from "../../math/dice.ts";
import type { RulesContent } from "../content.ts";
import { describeEffects } from "../effects/casting.ts";
import { describeUse } from "../powers/power.ts";
import { spoken } from "../words.ts";
import type { ItemDef } from "./item.ts";

function factsOf(content: RulesContent, item: ItemDef): string[] {
  switch (item.kind) {
    case "weapon": {
      const twoHands = item.damage_versatile ? ` (${formatDice(item.damage_versatile)} in two hands)` : "";
      return [
        `${formatDice(item.damage)} ${item.damage_type}${twoHands}`,
        item.proficiency,
        ...item.properties.filter((property) => property !== "versatile" && property !== "ranged").map(spoken),
        ...item.range_tiles ? [`range ${item.range_tiles.join("/")} tiles`] : [],
        ...item.on_hit.length > 0 ? [`on a hit, ${describeEffects(item.on_hit, content)}`] : [],
      ];
    }
    case "armor": {
      const dexterity = item.max_dex === 0 ? "" : ` + DEX${item.max_dex ? ` (up to ${item.max_dex})` : ""}`;
      return [`AC ${item.ac}${dexterity}`, `${item.proficiency} armour`];
    }
    case "shield":
      return [`${signed(item.ac)} AC`];
    case "consumable":
      return [describeUse(content, item)];
    case "gear":
      return [];
  }
}

export function describeItem(content: RulesContent, item: ItemDef): string {
  return [...factsOf(content, item), ...(item.tool ? [`tool: ${spoken(item.tool)}`] : [])].join(" · ");
}
