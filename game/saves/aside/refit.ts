/** Fitting creatures to entries that are still loaded, but may say something else than when the game was saved. */
import { entry } from "../../../core/math/table.ts";
import type { Content } from "../../../core/play/content.ts";
import type { Game } from "../../../core/play/game.ts";
import { writeLog } from "../../../core/play/report.ts";
import type { Creature } from "../../../core/rules/creature.ts";
import { addTo, nameOf, type Piece } from "../../../core/rules/items/bag.ts";
import { ENHANCER_SLOTS, needsBothHands, slotsFor, without } from "../../../core/rules/items/equipment.ts";
import { capVitals, equipmentOf, setEquipment } from "../../../core/rules/items/holdings.ts";
import { type Slot, SLOTS } from "../../../core/rules/items/item.ts";
import { everyCreature } from "./holders.ts";

/** An enhancer stays on whatever the body, since a species may be only standing in. */
function suits(content: Content, self: Creature, slot: Slot, { item }: Piece): boolean {
  if (slot === "off_hand" && needsBothHands(content, equipmentOf(self).main_hand)) return false;
  const def = entry(content.items, item);
  return def.kind === "enhancer" ? ENHANCER_SLOTS[def.part] === slot : slotsFor(def, { traits: [] }).includes(slot);
}

/** It changes nothing in a game whose packs are as they were. */
export function refit(game: Game): void {
  const { content, state } = game;
  for (const { self } of everyCreature(state)) {
    for (const slot of SLOTS) {
      const piece = equipmentOf(self)[slot];
      if (!piece || suits(content, self, slot, piece)) continue;
      setEquipment(content, self, without(equipmentOf(self), slot));
      addTo(self.bag, piece, 1);
      const text = `${nameOf(content, piece)} has gone in ${self.name}'s bag, since a pack has changed.`;
      if (self.side === "party") writeLog(game, { text, detail: "", tone: "notable" });
    }
    capVitals(content, self);
  }
}
