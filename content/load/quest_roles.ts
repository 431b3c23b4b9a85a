/** That every role which a quest, a question, an outcome or a line names is there, and of the right kind. */
import { GIVER, HOME_TOWN, type QuestDef, type RoleDef, roleOrigin } from "../../core/play/quests/content.ts";
import { listed } from "../../core/rules/words.ts";
import { ROLE_MARK, sharedSlotsIn, splitShared } from "../../core/society/roles.ts";
import type { RoleQuestion } from "../../core/society/world_question.ts";
import { entryOf, type Loading, type Where, within } from "./loading.ts";
import type { Scripts } from "./scripts.ts";
import { didYouMean } from "./suggest.ts";

type Kinds = readonly RoleDef["is"][];

export const PEOPLE: Kinds = ["person", "stranded"];
export const PLACED: Kinds = [...PEOPLE, "town", "dungeon", "site", "cellar", "foes", "band"];
const ANY: Kinds = [...PLACED, "goods", "words"];
/** The kinds of role that each question can be asked of. */
const ASKED_OF: Readonly<Record<RoleQuestion["test"], Kinds>> = {
  cleared: ["dungeon", "site", "cellar"],
  looted: ["dungeon", "site", "cellar"],
  beaten: ["foes", "band"],
  holding: ["goods"],
  reached: PLACED,
  talking: PEOPLE,
  visiting: ["town"],
};

export function checkRole(
  { content, fault }: Loading,
  { id, roles }: Pick<QuestDef, "id" | "roles">,
  role: string,
  kinds: Kinds,
  where: Where,
): void {
  if (role !== HOME_TOWN && !Object.hasOwn(roles, role)) {
    const place = where.kind === "quests" && where.id === id ? "here" : `in "${id}"`;
    return fault(where, `There is no role "${role}" ${place}.${didYouMean(role, Object.keys(roles))}`);
  }
  const kind = roleOrigin(content.quests, id, role)?.def.is;
  if (kind && !kinds.includes(kind)) {
    fault(where, `The role "${role}" is "${kind}", and this needs ${listed(kinds, "or")}.`);
  }
}

function checkShared(loading: Loading, quest: string, role: string, kinds: Kinds, where: Where): void {
  const { content, fault, isWritten } = loading;
  const def = content.quests.get(quest);
  if (def?.contract) fault(where, `"${quest}" is a contract, which is had many times, so its roles cannot be shared.`);
  else if (def) checkRole(loading, def, role, kinds, where);
  else if (!isWritten("quests", quest)) {
    fault(where, `There is no quest "${quest}".${didYouMean(quest, [...content.quests.keys()])}`);
  }
}

/** The quests that one cannot begin before, because it shares their roles. */
function awaitedBy({ content }: Loading, def: QuestDef): Set<string> {
  const sourcesOf = (id: string) =>
    Object.values(content.quests.get(id)?.roles ?? {}).flatMap((role) => role.is === "same" ? [role.quest] : []);
  const awaited = new Set(sourcesOf(def.id));
  for (const id of awaited) for (const source of sourcesOf(id)) awaited.add(source);
  return awaited;
}

/** A role can lean only on those before it. */
export function checkRoles(loading: Loading, def: QuestDef): void {
  const all = Object.entries(def.roles);
  all.forEach(([name, role], index) => {
    const earlier = { id: def.id, roles: Object.fromEntries(all.slice(0, index)) };
    const where = entryOf("quests", def, "roles", name);
    if (name === HOME_TOWN) loading.fault(where, `"${HOME_TOWN}" is always the town where the quest begins.`);
    if ("of" in role) checkRole(loading, earlier, role.of, ["town"], within(where, "of"));
    if (role.is === "stranded") checkRole(loading, earlier, role.at, ["site", "dungeon"], within(where, "at"));
    if (role.is === "band" && role.in) checkRole(loading, earlier, role.in, ["dungeon", "cellar"], within(where, "in"));
    if (role.is === "same") checkShared(loading, role.quest, role.role, ANY, within(where, "role"));
  });
  if (awaitedBy(loading, def).has(def.id)) {
    loading.fault(entryOf("quests", def, "roles"), "These roles wait on this quest itself, so it could never begin.");
  }
  if (def.contract) checkRole(loading, def, GIVER, ["person"], entryOf("quests", def, "contract"));
}

function checkNamed(loading: Loading, name: string, kinds: Kinds, where: Where): void {
  const shared = splitShared(name);
  // Only a stage is asked with the quest's roles to hand.
  const def = where.kind === "quests" && where.path[0] === "stages" && loading.content.quests.get(where.id);
  if (shared) checkShared(loading, shared.quest, shared.role, kinds, where);
  else if (def) checkRole(loading, def, name, kinds, where);
  else {loading.fault(
      where,
      `"${name}" will do only in a stage of a quest. Here, write "quest.${name}" with its quest's id.`,
    );}
}

export function checkRolesNamed(loading: Loading, { predicates, outcomes }: Scripts): void {
  for (const { value, where } of [...predicates, ...outcomes]) {
    if ("role" in value) {
      checkNamed(loading, value.role, "test" in value ? ASKED_OF[value.test] : ["band"], within(where, "role"));
    }
    for (const who of ["who" in value ? value.who : "", "whom" in value ? value.whom : ""]) {
      if (who.startsWith(ROLE_MARK)) checkNamed(loading, who.slice(ROLE_MARK.length), PEOPLE, where);
    }
  }
  const { dialogue, endings, epilogues } = loading.content;
  const check = (text: string, where: Where) =>
    sharedSlotsIn(text).forEach(({ name, isWay }) => checkNamed(loading, name, isWay ? PLACED : ANY, where));
  for (const def of endings.values()) {
    def.text.forEach(({ text }, index) => check(text, entryOf("endings", def, "text", index)));
  }
  for (const def of epilogues.values()) {
    def.variants.forEach(({ text }, index) => check(text, entryOf("epilogues", def, "variants", index)));
  }
  for (const def of dialogue.values()) {
    check(def.prompt ?? "", entryOf("dialogue", def, "prompt"));
    def.lines.forEach((line, index) => check(line, entryOf("dialogue", def, "lines", index)));
  }
}
