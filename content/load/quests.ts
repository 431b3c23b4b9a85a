/** That each quest's stages lead somewhere, and that its texts and questions name roles that it has. */
import { exitsOf, HOME_TOWN, type QuestDef, type StageDef } from "../../core/play/quests/content.ts";
import { ROLE_MARK, waySlot } from "../../core/society/roles.ts";
import { slotFault } from "../schemas/society.ts";
import { closure } from "./checks/graph.ts";
import { entryOf, type Loading, type Where, within } from "./loading.ts";
import type { JsonPath } from "./locate.ts";
import { checkRole, checkRoles, checkRolesNamed, PEOPLE, PLACED } from "./quest_roles.ts";
import type { Scripts } from "./scripts.ts";
import { didYouMean } from "./suggest.ts";

/** Every text in an entry may hold slots, and no id can. */
function checkSlots(loading: Loading, value: unknown, slots: readonly string[], where: () => Where): void {
  const message = typeof value === "string" && slotFault(value, slots);
  if (message) loading.fault(where(), `This ${message}.`);
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    checkSlots(loading, part, slots, () => within(where(), Array.isArray(value) ? Number(key) : key));
  }
}

function checkStage(loading: Loading, def: QuestDef, stage: StageDef, where: Where): void {
  const { objectives, branches, deadline, next, meeting, scene, ends } = stage;
  if ([next, meeting, scene, ends].filter(Boolean).length !== 1) {
    loading.fault(where, 'A stage has one of "next", "meeting", "scene" and "ends".');
  }
  objectives.forEach(({ mark, leads }, index) => {
    const objective = within(where, "objectives", index);
    if (mark) checkRole(loading, def, mark, PLACED, within(objective, "mark"));
    leads.forEach(({ role, paper }, nth) => {
      const lead = within(objective, "leads", nth);
      if (role) checkRole(loading, def, role, PLACED, within(lead, "role"));
      const studied = paper && loading.content.papers.get(paper);
      if (studied && !studied.puzzle) {
        loading.fault(within(lead, "paper"), `The paper "${paper}" has no puzzle to study.`);
      }
    });
  });
  if (scene?.who?.startsWith(ROLE_MARK)) {
    checkRole(loading, def, scene.who.slice(ROLE_MARK.length), PEOPLE, within(where, "scene", "who"));
  }
  if (!meeting) return;
  checkRole(loading, def, meeting.with, PEOPLE, within(where, "meeting", "with"));
  meeting.choices.forEach(({ id, takes }, index) => {
    const choice = within(where, "meeting", "choices", index);
    if (takes) checkRole(loading, def, takes, ["goods"], within(choice, "takes"));
    if (meeting.choices.findIndex((other) => other.id === id) < index) {
      loading.fault(within(choice, "id"), `There is already a choice "${id}" here.`);
    }
  });
  if (meeting.choices.every(({ check, when }) => check || when) && branches.length === 0 && !deadline) {
    loading.fault(
      within(where, "meeting"),
      'Every choice here has a "check" or a "when", and there is no branch or deadline, so there may be no way on.',
    );
  }
}

function reachedFrom(stages: readonly StageDef[], first: StageDef): Set<StageDef> {
  return closure([first], (stage) => {
    const exits = exitsOf(stage);
    return stages.filter(({ id }) => exits.includes(id));
  });
}

/** Each field of a stage that names another, or could. */
function exitFields({ next, deadline, branches, meeting, scene }: StageDef): [JsonPath, string | undefined][] {
  const each = (ways: readonly { readonly to: string }[] = [], ...path: string[]) =>
    ways.map(({ to }, index): [JsonPath, string] => [[...path, index, "to"], to]);
  return [
    [["next"], next],
    [["deadline", "to"], deadline?.to],
    ...each(branches, "branches"),
    ...each(meeting?.choices, "meeting", "choices"),
    ...each(scene?.choices, "scene", "choices"),
  ];
}

function checkStages(loading: Loading, def: QuestDef): void {
  const { stages } = def;
  const ids = stages.map(({ id }) => id);
  const reached = reachedFrom(stages, stages[0]!);
  // With one way misspelt, stages would seem cut off that are not.
  const isJoined = stages.flatMap(exitsOf).every((id) => ids.includes(id));
  stages.forEach((stage, index) => {
    const where = entryOf("quests", def, "stages", index);
    for (const [path, to] of exitFields(stage)) {
      if (to === undefined || ids.includes(to)) continue;
      loading.fault(within(where, ...path), `There is no stage "${to}".${didYouMean(to, ids)}`);
    }
    checkStage(loading, def, stage, where);
    if (ids.indexOf(stage.id) < index) loading.fault(where, `There is already a stage "${stage.id}" here.`);
    else if (!isJoined) return;
    else if (!reached.has(stage)) loading.fault(where, `Nothing leads to the stage "${stage.id}".`);
    else if (![...reachedFrom(stages, stage)].some(({ ends }) => ends)) {
      loading.fault(where, `No ending can be reached from the stage "${stage.id}".`);
    }
  });
}

function checkStagesNamed({ content, fault }: Loading, { predicates }: Scripts): void {
  for (const { value, where } of predicates) {
    if (value.test !== "quest" || value.stage === undefined) continue;
    const ids = content.quests.get(value.quest)?.stages.map(({ id }) => id);
    if (!ids || ids.includes(value.stage)) continue;
    fault(within(where, "stage"), `"${value.quest}" has no stage "${value.stage}".${didYouMean(value.stage, ids)}`);
  }
}

export function checkQuests(loading: Loading, scripts: Scripts): void {
  for (const def of loading.content.quests.values()) {
    const slots = [HOME_TOWN, ...Object.keys(def.roles).flatMap((role) => [role, waySlot(role)])];
    checkRoles(loading, def);
    checkStages(loading, def);
    // Only the cap on contracts in hand stops one that begins itself.
    if (def.contract && def.stages[0]!.ends) {
      const message = "This contract ends as it begins. Put a stage before this one.";
      loading.fault(entryOf("quests", def, "stages", 0, "ends"), message);
    }
    checkSlots(loading, def, slots, () => entryOf("quests", def));
  }
  checkRolesNamed(loading, scripts);
  checkStagesNamed(loading, scripts);
}
