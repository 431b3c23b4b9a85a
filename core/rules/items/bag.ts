/** Some of one item. */
export interface Stack {
  readonly item: string;
  count: number;
}

/** Stacks in the order that they were first gained, with at most one for each item. */
export type Bag = Stack[];

export function countIn(bag: readonly Stack[], item: string): number {
  return bag.find((stack) => stack.item === item)?.count ?? 0;
}

export function addTo(bag: Bag, item: string, count: number): void {
  const stack = bag.find((held) => held.item === item);
  if (stack) stack.count += count;
  else bag.push({ item, count });
}

/** The caller has checked that there are enough. */
export function removeFrom(bag: Bag, item: string, count: number): void {
  const index = bag.findIndex((stack) => stack.item === item);
  if ((bag[index]!.count -= count) === 0) bag.splice(index, 1);
}
