export interface ContrabandState {
  /** By stash, when it is full again. */
  readonly emptied: Record<string, number>;
}

export function firstContrabandState(): ContrabandState {
  return { emptied: {} };
}
