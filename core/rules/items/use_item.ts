import { heal, rollAmount } from "../combat/health.ts";
import type { Creature } from "../creature.ts";
import { bonuses } from "../effects/modifier.ts";
import { type Checked, refuse } from "../refusal.ts";
import type { Scene } from "../scene.ts";
import { sheetOf } from "../sheet.ts";
import { tally } from "../tally.ts";
import { countIn, removeFrom } from "./bag.ts";

export function checkUseItem(scene: Scene, self: Creature, id: string): Checked {
  const item = scene.content.items.get(id);
  if (!item || countIn(self.bag, id) === 0) return refuse("You have none of that.");
  if (item.kind !== "consumable") return refuse(`${item.name} is not something to use up.`);
  if (self.hp === sheetOf(scene.content, self.build).maxHp) return refuse("You are unhurt.");
  return () => {
    removeFrom(self.bag, id, 1);
    scene.emit({ type: "item_used", who: self.id, item: item.name });
    const bonus = tally([{ label: item.name, value: item.heals.bonus }, ...bonuses({ scene, self }, "healing")]);
    heal(scene, self, rollAmount(scene.roll, [{ label: item.name, ...item.heals }], bonus));
  };
}
