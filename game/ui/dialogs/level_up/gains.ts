import type { Content, MemberView } from "@theriapolis/core";
import { wordingFor } from "../../../../core/rules/effects/wording.ts";
import { type Boon, boonsOf } from "../../parts/picker/boons.ts";

export interface Gains {
  readonly fresh: readonly Boon[];
  /** Those that the member had already, and whose rules now read differently. */
  readonly grown: readonly Boon[];
}

export function gainsBetween(content: Content, before: MemberView, after: MemberView): Gains {
  const boonsAt = ({ sheet }: MemberView) => boonsOf(wordingFor(content, sheet), sheet.traits);
  const rulesOf = ({ text, glosses = [] }: Boon) => [text, ...glosses].join();
  const old = new Map(boonsAt(before).map((boon) => [boon.key, rulesOf(boon)]));
  const now = boonsAt(after);
  return {
    fresh: now.filter(({ key }) => !old.has(key)),
    grown: now.filter((boon) => old.has(boon.key) && old.get(boon.key) !== rulesOf(boon)),
  };
}
