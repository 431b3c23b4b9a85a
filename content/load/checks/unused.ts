/** Facts and routines that nothing leads to. */
import { entryOf, type Loading } from "../loading.ts";
import type { Analysis } from "../reach/analysis.ts";
import { ANYONE, partyKnows, STATES } from "../reach/states.ts";
import type { Scripts } from "../scripts.ts";

const WAYS = 'Give it a clue, a paper, a "known_by" or a "learn" outcome, or put it in what someone "knows".';

/** Where a way is written but can never come about, that way is faulted instead. */
export function checkLearnable({ content, fault }: Loading, { rules }: Analysis): void {
  const unlearnt = new Map([...content.facts.values()].flatMap((def) => def.role ? [] : [[partyKnows(def.id), def]]));
  for (const { gives } of rules) for (const state of gives) unlearnt.delete(state);
  for (const { fact } of content.good_turns.values()) unlearnt.delete(partyKnows(fact));
  for (const def of unlearnt.values()) {
    const [where, known] = [entryOf("facts", def, "id"), STATES.knows(ANYONE, def.id)];
    if (!rules.some(({ gives }) => gives.includes(known))) fault(where, `Nobody can learn "${def.id}". ${WAYS}`);
    else {fault(
        where,
        `The party cannot learn "${def.id}": whoever knows it never tells. Give it a clue or a line.`,
        "warning",
      );}
  }
}

export function checkRoutinesTaken({ content, fault }: Loading, { outcomes }: Scripts): void {
  const taken = new Set(
    outcomes.flatMap(({ value }) => value.type === "routine" ? `${value.who} ${value.routine}` : []),
  );
  for (const def of content.people.values()) {
    for (const name of Object.keys(def.other_routines)) {
      if (taken.has(`${def.id} ${name}`)) continue;
      const message = `No outcome puts ${def.name} on the routine "${name}".`;
      fault(entryOf("people", def, "other_routines", name), message, "warning");
    }
  }
}
