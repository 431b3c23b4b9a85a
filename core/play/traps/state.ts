/** A trap that was `missed` is still armed, and the party knows nothing of it. */
export const TRAP_STATUSES = ["missed", "found", "disarmed", "sprung"] as const;

export type TrapStatus = typeof TRAP_STATUSES[number];

/** A condition that will take hold of a member as the next fight begins. */
export interface Carried {
  readonly who: string;
  readonly condition: string;
  /** Of the saves that end it. */
  readonly dc: number;
}

export interface TrapsState {
  /** By the id of its spot, each trap that the party has come near. */
  readonly met: Record<string, { readonly kind: string; readonly status: TrapStatus }>;
  carried: readonly Carried[];
}

export function firstTrapsState(): TrapsState {
  return { met: {}, carried: [] };
}
