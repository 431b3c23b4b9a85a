/** Where the topics that are not on the number keys are kept. */
import type { TopicGroup } from "@theriapolis/core";
import type { TopicKind } from "../../../../core/play/talk/mod.ts";

export interface Shelf {
  readonly key: string;
  readonly label: string;
  /** Left out, it has whatever no other shelf has. */
  readonly kinds?: readonly TopicKind[];
}

export const SHELVES: readonly Shelf[] = [
  { key: "A", label: "Ask about" },
  { key: "P", label: "Pass on", kinds: ["pass_on"] },
  { key: "L", label: "Lie", kinds: ["lie"] },
  { key: "C", label: "Confront", kinds: ["confront", "source", "hush"] },
];

export function groupsOn(shelf: Shelf, groups: readonly TopicGroup[]): TopicGroup[] {
  const holds = (kind: TopicKind) => shelf.kinds?.includes(kind) ?? !SHELVES.some(({ kinds }) => kinds?.includes(kind));
  return groups.map(({ heading, topics }) => ({ heading, topics: topics.filter(({ kind }) => holds(kind)) }))
    .filter(({ topics }) => topics.length > 0);
}
