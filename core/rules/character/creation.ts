/** Making a member of the party. */
import { entry } from "../../math/table.ts";
import type { RulesContent } from "../content.ts";
import { type Creature, type Footing, makeCreature } from "../creature.ts";
import { addTo, type Bag, type Piece } from "../items/bag.ts";
import { needsBothHands, slotsFor } from "../items/equipment.ts";
import { cutFor } from "../items/fit.ts";
import type { Slot } from "../items/item.ts";
import { sheetOf } from "../sheet.ts";
import type { Character } from "./character.ts";
import { type HeroChoices, levelled } from "./choices.ts";
import type { ItemCount } from "./definitions.ts";
import { pastOf, traitGroups } from "./features.ts";
import { xpForLevel } from "./levels.ts";

/** What a character's class gives it to start with. */
export function startingItems(content: RulesContent, character: Character): ItemCount[] {
  const features = traitGroups(content, character).flatMap(({ traits }) => traits.map(({ id }) => id));
  return entry(content.classes, character.class).starting_items.filter((item) =>
    !item.with || features.includes(item.with)
  );
}

/** All that a character sets out with. */
export function kitOf(content: RulesContent, character: Character): ItemCount[] {
  return [...startingItems(content, character), ...pastOf(content, character).flatMap(({ kit }) => kit)];
}

/** Each thing is cut to fit, and goes in the first place that is free for it. */
function dress(content: RulesContent, character: Character): { build: Character; bag: Bag } {
  const sheet = sheetOf(content, character);
  const equipment: Partial<Record<Slot, Piece>> = {};
  const bag: Bag = [];
  const isFree = (slot: Slot, piece: Piece) =>
    !equipment[slot] && !(slot === "off_hand" && needsBothHands(content, equipment.main_hand)) &&
    !(equipment.off_hand && needsBothHands(content, piece));
  for (const { item, count } of kitOf(content, character)) {
    const def = entry(content.items, item);
    const piece = cutFor(def, sheet.size);
    // Only the second of a pair goes in the off hand unasked.
    const slots = slotsFor(def, sheet).slice(0, count).filter((slot) => isFree(slot, piece));
    for (const slot of slots) equipment[slot] = piece;
    if (count > slots.length) addTo(bag, piece, count - slots.length);
  }
  return { build: { ...character, equipment }, bag };
}

/** A member of the party, from choices that have passed `checkChoices`. `taste` is passed on to `suggestLevel`. */
export function createHero(
  content: RulesContent,
  id: string,
  choices: HeroChoices,
  at: Footing,
  level = 1,
  taste = 0,
): Creature {
  const { gambit_set } = entry(content.classes, choices.class);
  const { build, bag } = dress(content, levelled(content, choices, level, taste));
  const hero = makeCreature(content, { id, name: choices.name.trim(), group: "party", side: "party", build, at });
  const gambits = gambit_set ? entry(content.gambit_sets, gambit_set).gambits : [];
  return { ...hero, bag, xp: xpForLevel(level), tactics: { automatic: false, gambits, withheld: [] } };
}
