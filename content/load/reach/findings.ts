/** What can be found lying about: clues and papers. And who can be found: companions. */
import { entryOf } from "../loading.ts";
import { all, NOTHING } from "./rules.ts";
import { asking, cause, claim, meeting, ROUTE_BY_WAY, type Setting } from "./script.ts";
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

export function addCompanions(setting: Setting): void {
  const { companions, remarks, banter } = setting.content;
  for (const def of companions.values()) {
    const joined = STATES.companion(def.id);
    claim(setting, joined, entryOf("companions", def), "They would never join");
    def.milestones.forEach(({ outcomes }, index) =>
      cause(setting, joined, outcomes, entryOf("companions", def, "milestones", index))
    );
  }
  for (const def of remarks.values()) {
    const needs = all(STATES.companion(def.companion), asking(setting, def.when));
    claim(setting, needs, entryOf("remarks", def), "This would never be said");
  }
  for (const def of banter.values()) {
    const needs = all(...def.lines.map(({ companion }) => STATES.companion(companion)), asking(setting, def.when));
    claim(setting, needs, entryOf("banter", def), "This would never be said");
  }
}

export function addLessons(setting: Setting): void {
  const { lessons, laid_trails, good_turns } = setting.content;
  for (const def of lessons.values()) cause(setting, asking(setting, def.when), def.outcomes, entryOf("lessons", def));
  for (const def of laid_trails.values()) {
    claim(setting, asking(setting, def.when), entryOf("laid_trails", def), "This would never be laid");
  }
  for (const def of good_turns.values()) {
    claim(setting, asking(setting, def.when), entryOf("good_turns", def), "This would never be done");
  }
}
