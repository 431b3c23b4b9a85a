import type { Goods } from "../events.ts";

export function listGoods(goods: readonly Goods[]): string {
  return goods.map(({ name, count }) => count > 1 ? `${name} ×${count}` : name).join(", ");
}
