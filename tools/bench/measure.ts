export interface Result {
  /** Its bench's name, alone or before a slash. */
  readonly name: string;
  readonly median: number;
  readonly unit: string;
  /** Null for a figure that is only there to compare with. */
  readonly budget: number | null;
}

export type Bench = () => Result[] | Promise<Result[]>;

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1]!;
}

export function result(name: string, samples: readonly number[], unit: string, budget: number | null): Result {
  const rounded = (value: number) => value < 1000 ? Number(value.toPrecision(3)) : Math.round(value);
  return { name, median: rounded(median(samples)), unit, budget: budget && rounded(budget) };
}

/** The milliseconds that some work takes. */
export function timed(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** New seeds on every run, so that nothing can be tuned to them. */
export function freshSeeds(count: number): string[] {
  return [...crypto.getRandomValues(new Uint32Array(count))].map(String);
}
