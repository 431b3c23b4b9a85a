/** What the party can come upon: clues, papers, companions, lessons and events on the road. */
import { entryOf, within } from "../loading.ts";
import { all, NOTHING } from "./rules.ts";
import {
  asking,
  cause,
  claim,
  claimArises,
  holding,
  knownToAll,
  meeting,
  ROUTE_BY_WAY,
  seizing,
  type Setting,
} from "./script.ts";
import { FORTUNE, partyKnows, STATES } from "./states.ts";

export function addClues(setting: Setting): void {
  for (const def of setting.content.clues.values()) {
    const needs = all(asking(setting, def.when), def.how === "saw" ? meeting(def.who) : NOTHING);
    claim(setting, needs, entryOf("clues", def), "This would never be found");
    setting.rules.push({ needs, gives: [partyKnows(def.fact)], route: ROUTE_BY_WAY[def.how] });
    // Any onlooker may see it too.
    if (def.how === "saw") setting.rules.push({ needs, gives: knownToAll(setting, def.fact) });
  }
}

export function addPapers(setting: Setting): void {
  for (const def of setting.content.papers.values()) {
    const { id, spots, teaches, puzzle } = def;
    const [found, held, where] = [STATES.paper(id), holding(setting, id), entryOf("papers", def)];
    spots.forEach(({ when }, index) =>
      claim(setting, asking(setting, when), within(where, "spots", index), "This would never be found here", found)
    );
    claimArises(setting, found, where, "This would never be found", held);
    const fellow = puzzle?.against ? holding(setting, puzzle.against) : NOTHING;
    if (puzzle) claim(setting, fellow, within(where, "puzzle"), "This would never be solved");
    for (const [route, needs] of [["papers", found], ["force", seizing(setting, id)]] as const) {
      setting.rules.push(
        { needs, gives: teaches.map(partyKnows), route },
        { needs: all(needs, fellow), gives: puzzle?.teaches.map(partyKnows) ?? [], route },
      );
    }
  }
}

export function addCompanions(setting: Setting): void {
  const { companions, remarks, banter } = setting.content;
  for (const def of companions.values()) {
    const joined = STATES.companion(def.id);
    claimArises(setting, joined, entryOf("companions", def), "They would never join");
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

export function addTravelEvents(setting: Setting): void {
  for (const def of setting.content.travel_events.values()) {
    const met = asking(setting, def.when);
    claim(setting, met, entryOf("travel_events", def), "This would never happen");
    def.choices.forEach(({ needs: gate, cost, trial, result }, index) => {
      const [needs, where] = [all(met, asking(setting, gate?.when)), entryOf("travel_events", def, "choices", index)];
      claim(setting, needs, where, "This could never be chosen");
      cause(setting, needs, [...cost, ...trial?.failure.outcomes ?? []], where);
      cause(setting, trial ? all(needs, FORTUNE) : needs, result.outcomes, within(where, "result"));
    });
  }
}
