/** Where the topics that are not on the number keys are kept. */
import type { TopicGroup } from "@theriapolis/core";
import type { TopicKind } from "../../../../core/play/talk/mod.ts";
import type { ActionName } from "../../../input/actions.ts";

export interface Shelf {
  readonly does: ActionName;
  readonly label: string;
  /** Left out, it has whatever no other shelf has. */
  readonly kinds?: readonly TopicKind[];
}

export const SHELVES: readonly Shelf[] = [
  { does: "ask", label: "Ask about" },
  { does: "pass_on", label: "Pass on", kinds: ["pass_on"] },
  { does: "lie", label: "Lie", kinds: ["lie"] },
  { does: "confront", label: "Confront", kinds: ["confront", "source", "hush"] },
];

export function groupsOn(shelf: Shelf, groups: readonly TopicGroup[]): TopicGroup[] {
  const holds = (kind: TopicKind) => shelf.kinds?.includes(kind) ?? !SHELVES.some(({ kinds }) => kinds?.includes(kind));
  return groups.map(({ heading, topics }) => ({ heading, topics: topics.filter(({ kind }) => holds(kind)) }))
    .filter(({ topics }) => topics.length > 0);
}
