/** The second phase: the catalogue of facts, the pools of lines and the plots, before anyone is there to use them. */
import { checkIds } from "../checks/words.ts";
import { entryOf, type Loading, type Where, within } from "../loading.ts";
import { checkQuests } from "../quests.ts";
import { type Scripts, scriptsOf } from "../scripts.ts";
import { didYouMean } from "../suggest.ts";

/** An entry with a role is a form for many facts, so it cannot be told, found or known as it stands. */
export function checkOneFact({ content, fault }: Loading, id: string, where: Where): void {
  const role = content.facts.get(id)?.role;
  if (role) fault(where, `"${id}" has the role "${role}", so it is many facts. Name one that has no role.`);
}

function checkPlots({ fault }: Loading, { plots }: Scripts): void {
  for (const { value: stages, where } of plots) {
    stages.forEach(({ id, after }, index) => {
      const earlier = stages.slice(0, index).map(({ id }) => id);
      if (earlier.includes(id)) fault(within(where, index, "id"), `There is already a stage "${id}" here.`);
      if (after !== undefined && !earlier.includes(after)) {
        fault(within(where, index, "after"), `There is no earlier stage "${after}".${didYouMean(after, earlier)}`);
      }
    });
  }
}

function checkCompanions({ content, fault }: Loading): void {
  for (const def of content.companions.values()) {
    const owner = content.subclasses.get(def.subclass)?.class_id ?? def.class;
    if (owner !== def.class) fault(entryOf("companions", def, "subclass"), `This is a subclass of "${owner}".`);
  }
}

/** A hero who is given the first few would have one skill twice, and be refused. */
function checkSkillOptions({ content, fault }: Loading): void {
  for (const def of content.classes.values()) {
    def.skill_options.forEach((skill, index, all) => {
      if (all.indexOf(skill) < index) {
        fault(entryOf("classes", def, "skill_options", index), `"${skill}" is listed twice.`);
      }
    });
  }
}

export function loadResources(loading: Loading): Scripts {
  const { content, fault } = loading;
  const scripts = scriptsOf(content);
  for (const def of content.dialogue.values()) {
    def.grants.forEach((id, index) => checkOneFact(loading, id, entryOf("dialogue", def, "grants", index)));
  }
  for (const def of content.clues.values()) checkOneFact(loading, def.fact, entryOf("clues", def, "fact"));
  for (const { value, where } of scripts.outcomes) {
    if (value.type === "tell" || value.type === "learn") checkOneFact(loading, value.fact, within(where, "fact"));
  }
  for (const def of content.papers.values()) {
    def.teaches.forEach((id, index) => checkOneFact(loading, id, entryOf("papers", def, "teaches", index)));
    def.puzzle?.teaches.forEach((id, nth) =>
      checkOneFact(loading, id, entryOf("papers", def, "puzzle", "teaches", nth))
    );
  }
  checkIds(loading, scripts);
  checkCompanions(loading);
  checkSkillOptions(loading);
  checkPlots(loading, scripts);
  checkQuests(loading, scripts);
  for (const { value, where } of scripts.predicates) {
    if (value.test !== "stage") continue;
    const stages = content.triangles.get(value.triangle)?.stages.map(({ id }) => id);
    if (!stages || stages.includes(value.stage)) continue;
    fault(
      within(where, "stage"),
      `"${value.triangle}" has no stage "${value.stage}".${didYouMean(value.stage, stages)}`,
    );
  }
  return scripts;
}
