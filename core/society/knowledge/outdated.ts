/** Warnings that events have overtaken. */
import { DAY } from "../../world/clock.ts";
import type { Society } from "../society.ts";
import { defOf } from "./catalogue.ts";
import type { Fact } from "./fact.ts";

/**
 * Whether someone has stopped telling the old tale of a site: they have heard that it is cleared, or it has been quiet
 * for longer than such news is talked of.
 */
export function isOutdated(society: Society, who: string, fact: Fact): boolean {
  const { clock, society: { news } } = society.state;
  return defOf(society, fact).role === "site" && Object.values(news).some(({ fact: deed, beliefs }) => {
    if (deed.site !== fact.site || deed.time === undefined) return false;
    const { role, gossip_days } = defOf(society, deed);
    return role === "clearing" && (beliefs[who]?.roads === 0 || clock > deed.time + gossip_days * DAY);
  });
}
