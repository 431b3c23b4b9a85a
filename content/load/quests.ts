/** That each quest's stages lead somewhere, and that its texts and questions name roles that it has. */
import {
  exitsOf,
  GIVER,
  HOME_TOWN,
  type QuestDef,
  type RoleDef,
  type StageDef,
} from "../../core/play/quests/content.ts";
import { waySlot } from "../../core/play/quests/words.ts";
import { listed } from "../../core/rules/words.ts";
import { ROLE_MARK } from "../../core/society/roles.ts";
import type { RoleQuestion } from "../../core/society/world_question.ts";
import { slotFault } from "../schemas/society.ts";
import { entryOf, type Loading, type Where, within } from "./loading.ts";
import type { Scripts } from "./scripts.ts";
import { didYouMean } from "./suggest.ts";

type Kinds = readonly RoleDef["is"][];

const PEOPLE: Kinds = ["person", "stranded"];
const PLACED: Kinds = [...PEOPLE, "town", "dungeon", "site", "cellar", "foes"];
/** The kinds of role that each question can be asked of. */
const ASKED_OF: Readonly<Record<RoleQuestion["test"], Kinds>> = {
  cleared: ["dungeon", "site", "cellar"],
  looted: ["dungeon", "site", "cellar"],
  beaten: ["foes"],
  holding: ["goods"],
  reached: PLACED,
  talking: PEOPLE,
};

function checkRole({ fault }: Loading, roles: QuestDef["roles"], role: string, kinds: Kinds, where: Where): void {
  const kind = role === HOME_TOWN ? "town" : roles[role]?.is;
  if (!kind) fault(where, `There is no role "${role}" here.${didYouMean(role, Object.keys(roles))}`);
  else if (!kinds.includes(kind)) {
    fault(where, `The role "${role}" is "${kind}", and this needs ${listed(kinds, "or")}.`);
  }
}

/** A role can lean only on those before it. */
function checkRoles(loading: Loading, def: QuestDef): void {
  const all = Object.entries(def.roles);
  all.forEach(([name, role], index) => {
    const [earlier, where] = [Object.fromEntries(all.slice(0, index)), entryOf("quests", def, "roles", name)];
    if (name === HOME_TOWN) loading.fault(where, `"${HOME_TOWN}" is always the town where the quest begins.`);
    if (role.is === "person") checkRole(loading, earlier, role.of, ["town"], within(where, "of"));
    if (role.is === "stranded") checkRole(loading, earlier, role.at, ["site", "dungeon"], within(where, "at"));
  });
  if (def.contract) checkRole(loading, def.roles, GIVER, ["person"], entryOf("quests", def, "contract"));
}

/** Every text in an entry may hold slots, and no id can. */
function checkSlots(loading: Loading, value: unknown, slots: readonly string[], where: Where): void {
  const message = typeof value === "string" && slotFault(value, slots);
  if (message) loading.fault(where, `This ${message}.`);
  if (typeof value !== "object" || value === null) return;
  for (const [key, part] of Object.entries(value)) {
    checkSlots(loading, part, slots, within(where, Array.isArray(value) ? Number(key) : key));
  }
}

function checkStage(loading: Loading, { roles }: QuestDef, stage: StageDef, where: Where): void {
  const { objectives, next, meeting, ends } = stage;
  if ([next, meeting, ends].filter(Boolean).length !== 1) {
    loading.fault(where, 'A stage has one of "next", "meeting" and "ends".');
  }
  objectives.forEach(({ mark }, index) =>
    mark && checkRole(loading, roles, mark, PLACED, within(where, "objectives", index, "mark"))
  );
  if (!meeting) return;
  checkRole(loading, roles, meeting.with, PEOPLE, within(where, "meeting", "with"));
  meeting.choices.forEach(({ takes }, index) =>
    takes && checkRole(loading, roles, takes, ["goods"], within(where, "meeting", "choices", index, "takes"))
  );
  if (meeting.choices.every(({ check }) => check)) {
    loading.fault(
      within(where, "meeting"),
      "Every choice here has a check, so failing them all would leave no way on.",
    );
  }
}

function reachedFrom(stages: readonly StageDef[], first: StageDef): Set<StageDef> {
  const reached = new Set([first]);
  for (const stage of reached) {
    for (const other of stages) if (exitsOf(stage).includes(other.id)) reached.add(other);
  }
  return reached;
}

function checkStages(loading: Loading, def: QuestDef): void {
  const { stages } = def;
  const ids = stages.map(({ id }) => id);
  const reached = reachedFrom(stages, stages[0]!);
  stages.forEach((stage, index) => {
    const where = entryOf("quests", def, "stages", index);
    const unknown = exitsOf(stage).find((id) => !ids.includes(id));
    checkStage(loading, def, stage, where);
    if (ids.indexOf(stage.id) < index) loading.fault(where, `There is already a stage "${stage.id}" here.`);
    else if (unknown) loading.fault(where, `There is no stage "${unknown}".${didYouMean(unknown, ids)}`);
    else if (!reached.has(stage)) loading.fault(where, `Nothing leads to the stage "${stage.id}".`);
    else if (![...reachedFrom(stages, stage)].some(({ ends }) => ends)) {
      loading.fault(where, `No ending can be reached from the stage "${stage.id}".`);
    }
  });
}

function checkScripts(loading: Loading, { predicates, outcomes }: Scripts): void {
  const { content, fault } = loading;
  // Only a stage is asked with the quest's roles to hand.
  const rolesAt = ({ kind, id, path }: Where) =>
    kind === "quests" && path[0] === "stages" && content.quests.get(id)?.roles;
  for (const { value, where } of [...predicates, ...outcomes]) {
    const roles = rolesAt(where);
    if ("role" in value) {
      if (roles) checkRole(loading, roles, value.role, ASKED_OF[value.test], within(where, "role"));
      else fault(where, `"${value.test}" is about a role, and so can be asked only in a stage of a quest.`);
    }
    for (const who of ["who" in value ? value.who : "", "whom" in value ? value.whom : ""]) {
      if (roles && who.startsWith(ROLE_MARK)) checkRole(loading, roles, who.slice(ROLE_MARK.length), PEOPLE, where);
    }
  }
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
    checkSlots(loading, def, slots, entryOf("quests", def));
  }
  checkScripts(loading, scripts);
}
