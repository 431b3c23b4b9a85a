/** What can be found lying about: clues and papers. And who can be found: companions. */
import { entryOf } from "../loading.ts";
import { all, NOTHING } from "./rules.ts";
import { asking, claim, meeting, ROUTE_BY_WAY, type Setting } from "./script.ts";
import { partyKnows, STATES } from "./states.ts";

export function addClues(setting: Setting): void {
  for (const def of setting.content.clues.values()) {
    const needs = all(asking(setting, def.when), def.how === "saw" ? meeting(def.who) : NOTHING);
    claim(setting, needs, entryOf("clues", def), "This would never be found");
    setting.rules.push({ needs, gives: [partyKnows(def.fact)], route: ROUTE_BY_WAY[def.how] });
    // Any onlooker may see it too.
    if (def.how === "saw") setting.rules.push({ needs, gives: [STATES.gossip(def.fact)] });
  }
}
