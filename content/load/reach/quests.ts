/** Which quests can begin, which of their stages and choices can be come to, and how the story can end. */
import type { QuestDef, StageDef } from "../../../core/play/quests/content.ts";
import { entryOf, type Where, within } from "../loading.ts";
import { all, any, type Need, NOTHING } from "./rules.ts";
import { asking, cause, claim, claimArises, claimVariants, meetingRole, type Setting } from "./script.ts";
import { FORTUNE, STATES } from "./states.ts";

const NEVER_CHOSEN = "This could never be chosen";

function addScene(
  setting: Setting,
  quest: string,
  met: Need,
  scene: NonNullable<StageDef["scene"]>,
  where: Where,
): void {
  claimVariants(setting, met, scene.text, within(where, "text"));
  scene.more.forEach(({ when }, index) =>
    claim(setting, all(met, asking(setting, when)), within(where, "more", index), "This would never be shown")
  );
  scene.choices.forEach(({ when, result, outcomes, to }, index) => {
    const [needs, choice] = [all(met, asking(setting, when)), within(where, "choices", index)];
    claim(setting, needs, choice, NEVER_CHOSEN, STATES.entered(quest, to));
    claimVariants(setting, needs, result ?? [], within(choice, "result"));
    cause(setting, needs, outcomes, choice);
  });
}

function addStage(setting: Setting, quest: string, stage: StageDef, where: Where): void {
  const { id, outcomes, objectives, branches, deadline, next, meeting, scene, ends } = stage;
  const entered = STATES.entered(quest, id);
  const met = all(entered, ...objectives.map(({ when }) => asking(setting, when)));
  const leadTo = (to: string, needs: Need) => setting.rules.push({ needs, gives: [STATES.entered(quest, to)] });
  claimArises(setting, entered, where, "This stage would never be reached");
  if (ends) setting.rules.push({ needs: entered, gives: [STATES.ended(quest, ends)] });
  cause(setting, entered, outcomes, where, setting.content.quests.get(quest)?.main ? "plot" : undefined);
  objectives.forEach(({ when, leads }, index) => {
    const objective = within(where, "objectives", index);
    claim(setting, all(entered, asking(setting, when)), objective, "This objective could never be met");
    leads.forEach(({ when }, nth) =>
      claim(setting, all(entered, asking(setting, when)), within(objective, "leads", nth), "This would never be shown")
    );
  });
  branches.forEach(({ when, to }, index) => {
    const needs = all(entered, asking(setting, when));
    claim(setting, needs, within(where, "branches", index), "This would never be taken", STATES.entered(quest, to));
  });
  if (deadline) leadTo(deadline.to, entered);
  if (next) leadTo(next, met);
  if (scene) addScene(setting, quest, met, scene, within(where, "scene"));
  meeting?.choices.forEach(({ when, check, to }, index) => {
    const heard = check ? FORTUNE : NOTHING;
    const needs = all(
      met,
      heard,
      meeting.or_board ? NOTHING : meetingRole(setting, meeting.with),
      asking(setting, when),
    );
    claim(setting, needs, within(where, "meeting", "choices", index), NEVER_CHOSEN, STATES.entered(quest, to));
  });
}

function addQuest(setting: Setting, def: QuestDef): void {
  const { id, when, contract, roles, stages } = def;
  const awaited = Object.values(roles).flatMap((role) => role.is === "same" ? [STATES.begun(role.quest)] : []);
  if (when || contract) setting.rules.push({ needs: asking(setting, when), gives: [STATES.begun(id)] });
  const needs = all(when ? any(asking(setting, when), STATES.begun(id)) : STATES.begun(id), ...awaited);
  claimArises(setting, STATES.begun(id), entryOf("quests", def), "This quest would never begin", needs);
  setting.rules.push({ needs, gives: [STATES.entered(id, stages[0]!.id)] });
  for (const [name, role] of Object.entries(roles)) {
    if (role.is !== "band") continue;
    const otherwise = 'These are nowhere until the outcome "post_foes", and would never be met';
    claimArises(setting, STATES.posted(id, name), entryOf("quests", def, "roles", name), otherwise);
  }
  stages.forEach((stage, index) => addStage(setting, id, stage, entryOf("quests", def, "stages", index)));
}

export function addQuests(base: Setting): void {
  const { quests, endings, epilogues } = base.content;
  for (const def of quests.values()) addQuest({ ...base, quest: def.id }, def);
  for (const def of endings.values()) {
    claimArises(base, STATES.ending(def.id), entryOf("endings", def), "This ending would never be reached");
    claimVariants(base, STATES.ending(def.id), def.text, entryOf("endings", def, "text"));
  }
  const ended = asking(base, { test: "ending", among: [] });
  for (const def of epilogues.values()) {
    const where = entryOf("epilogues", def, "variants");
    claimVariants(base, ended, def.variants, where);
    def.variants.forEach(({ when, outcomes }, nth) =>
      cause(base, all(ended, asking(base, when)), outcomes, within(where, nth))
    );
  }
}
