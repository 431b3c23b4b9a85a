import { formatDice, signed } from "../../math/dice.ts";
import { checkName } from "../checks.ts";
import { describeEffects } from "../effects/casting.ts";
import type { Wording } from "../effects/wording.ts";
import { describeUse } from "../powers/power.ts";
import { SIZE_RULES } from "../size.ts";
import { plural, spoken } from "../words.ts";
import type { Piece } from "./bag.ts";
import { sizesOf } from "./fit.ts";
import type { Enhancer, ItemDef, ScentUse, Weapon } from "./item.ts";

type Fact = string | false | 0 | undefined;

function edgeFacts(content: Wording, { to_hit, crit_range, on_hit }: Weapon | Enhancer): Fact[] {
  return [
    to_hit && `${signed(to_hit)} to hit`,
    crit_range && `critical on ${20 - crit_range}–20`,
    on_hit.length > 0 && `on a hit, ${describeEffects(on_hit, content)}`,
  ];
}

const SCENT_RULES: Readonly<Record<ScentUse["does"], string>> = {
  mask: "your party leaves no trail",
  sharpen: "gives a keen nose",
  sample: "bottles a townsperson's fresh scent, which your party can wear",
};

function scentFacts({ does, hours, lasting }: ScentUse): Fact[] {
  return [`${SCENT_RULES[does]} for ${plural(hours, "hour")}`, !lasting && "one use"];
}

function factsOf(content: Wording, item: ItemDef): Fact[] {
  switch (item.kind) {
    case "weapon": {
      const twoHands = item.damage_versatile ? ` (${formatDice(item.damage_versatile)} in two hands)` : "";
      return [
        `${formatDice(item.damage)} ${item.damage_type}${twoHands}`,
        item.proficiency,
        ...item.properties.filter((property) => property !== "versatile" && property !== "ranged").map(spoken),
        item.range_tiles && `range ${item.range_tiles.join("/")} tiles`,
        ...edgeFacts(content, item),
      ];
    }
    case "enhancer":
      return [
        `for ${item.part}`,
        item.damage_bonus && `${signed(item.damage_bonus)} damage`,
        item.damage_type && `deals ${item.damage_type}`,
        ...edgeFacts(content, item),
      ];
    case "armor": {
      const dexterity = item.max_dex === 0 ? "" : ` + DEX${item.max_dex ? ` (up to ${item.max_dex})` : ""}`;
      return [`AC ${item.ac}${dexterity}`, `${item.proficiency} armour`, item.min_str && `STR ${item.min_str}`];
    }
    case "shield":
      return [`${signed(item.ac)} AC`];
    case "consumable":
      return [describeUse(content, item)];
    case "gear":
      return [
        item.slot && `worn in the ${item.slot} slot`,
        item.aids.length > 0 && `in trained hands, helps ${item.aids.map(checkName).join(", ")}`,
        ...item.scent ? scentFacts(item.scent) : [],
        item.light && `in the dark, the party sees ${item.light} tiles, and is seen from as far`,
        item.traps && `while anyone carries it, ${signed(item.traps)} to find and disarm traps`,
        item.keep && `${item.keep} item, never lost`,
      ];
  }
}

/** Its traits are left to `describeTrait`. */
export function describeItem(content: Wording, item: ItemDef): string {
  return [...factsOf(content, item), item.tool && `tool: ${spoken(item.tool)}`].filter(Boolean).join(" · ");
}

/** Such as "Medium or Large". Nothing, where size does not come into it. */
export function describeFit(def: ItemDef, piece: Piece): string | undefined {
  return def.adaptive ? "Adaptive" : sizesOf(def, piece)?.map((size) => SIZE_RULES[size].name).join(" or ");
}
