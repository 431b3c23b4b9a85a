import type { Goods } from "../events.ts";

/** Such as "Arrow ×20", or the bare name for one. */
export function counted({ name, count }: Pick<Goods, "name" | "count">): string {
  return count > 1 ? `${name} ×${count}` : name;
}

export function listGoods(goods: readonly Goods[]): string {
  return goods.map(counted).join(", ");
}
