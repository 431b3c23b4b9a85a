import type { Content } from "../../core/play/content.ts";
import { fullSpan } from "../../core/rules/footing.ts";
import type { Ground } from "../../core/world/ground/ground.ts";
import { enlist } from "../sim/battle.ts";
import type { Explorer } from "./solver.ts";

/** A hero of the smallest species that the packs have, and one of the largest. */
export function explorersOf(content: Content, ground: Ground): Explorer[] {
  const [classId = ""] = content.classes.keys();
  const heroes = [...content.species.keys()]
    .map((species) =>
      enlist(content, { name: "Scout", species, class: classId, level: 1 }, "hero", "party", { x: 0, y: 0 })
    )
    .sort((a, b) => fullSpan({ content }, a) - fullSpan({ content }, b));
  return [heroes[0]!, heroes.at(-1)!].map((hero) => ({ content, ground, hero }));
}
