/** Why something cannot be done, in words for the player. */
export interface Refusal {
  readonly refused: string;
}

export function refuse(reason: string): Refusal {
  return { refused: reason };
}

export function isRefusal<T extends object>(result: T | Refusal): result is Refusal {
  return "refused" in result;
}

/** The outcome of checking a choice: the deed, ready to run, or the reason against it. Checking changes nothing. */
export type Checked = (() => void) | Refusal;
