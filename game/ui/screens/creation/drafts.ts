/** The draft in hand, among those that Random has put aside. None is ever dropped. */
import type { Draft } from "./draft.ts";

export interface Drafts {
  readonly all: readonly Draft[];
  readonly at: number;
}

export function inHand({ all, at }: Drafts): Draft {
  return all[at]!;
}

export function revised({ all, at }: Drafts, draft: Draft): Drafts {
  return { all: all.with(at, draft), at };
}

/** One step back from the new draft is the one that was in hand. */
export function followedBy({ all, at }: Drafts, draft: Draft): Drafts {
  return { all: all.toSpliced(at + 1, 0, draft), at: at + 1 };
}
