/** Two places that could be joined, by their indices. */
export interface Link {
  readonly a: number;
  readonly b: number;
}

/** The earliest links that join every place, and so many more. */
export function chooseLinks<T extends Link>(links: readonly T[], places: number, loops: number): T[] {
  let groups = Array.from({ length: places }, (_, place) => place);
  const needed: T[] = [];
  const spare: T[] = [];
  for (const link of links) {
    const [kept, merged] = [groups[link.a]!, groups[link.b]!];
    (kept === merged ? spare : needed).push(link);
    groups = groups.map((group) => group === merged ? kept : group);
  }
  return [...needed, ...spare.slice(0, loops)];
}

export function everyPair(places: number): Link[] {
  return Array.from({ length: places }, (_, a) => Array.from({ length: a }, (_, b) => ({ a, b }))).flat();
}
