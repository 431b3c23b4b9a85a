/**
 * Rewards that can be had again and again for nothing. The outcomes of a line, a plot or a story quest need no check,
 * since the rules bring each about once in a game.
 */
import { HOME_TOWN, type QuestDef, type StageDef } from "../../../core/play/quests/content.ts";
import { isKept } from "../../../core/rules/items/item.ts";
import { resalePrice } from "../../../core/rules/items/prices.ts";
import type { Outcome } from "../../../core/society/outcome.ts";
import { entryOf, type Loading, type Where, within } from "../loading.ts";
import { closure, leadsBack } from "./graph.ts";
import { type CostOf, inFangs } from "./money.ts";

const LIMIT_IT = 'Put an objective before it, or give the "contract" a "most".';

function isReward({ content }: Loading, outcome: Outcome): boolean {
  const item = outcome.type === "give" && content.items.get(outcome.item);
  if (item) return resalePrice(item) > 0 && !isKept(item);
  return outcome.type === "xp" || outcome.type === "fangs" && outcome.amount > 0;
}

/** Where a stage leads with nothing done, paid or travelled. */
function freeExits({ roles }: QuestDef, { objectives, next, scene, meeting }: StageDef): string[] {
  if (objectives.length > 0) return [];
  const met = meeting && roles[meeting.with];
  const isAtHand = meeting && met?.is === "person" && met.of === HOME_TOWN && !met.id;
  const choices = isAtHand ? meeting.choices.filter(({ takes }) => !takes) : scene?.choices ?? [];
  return next ? [next] : choices.flatMap(({ when, to }) => when ? [] : [to]);
}

/** A contract can be given up and taken again, and "most" counts only those that were done. */
function checkAdvance(loading: Loading, outcomes: readonly Outcome[], where: Where): void {
  outcomes.forEach((outcome, index) => {
    if (!isReward(loading, outcome)) return;
    const message = "This reward can be repeated: the contract gives it with nothing done, and can be taken again.";
    loading.fault(within(where, "outcomes", index), `${message} Put an objective before it.`);
  });
}

function checkFreeStages(loading: Loading, def: QuestDef): void {
  const { stages, reward, contract } = def;
  const free = closure([stages[0]!], (from) => stages.filter(({ id }) => freeExits(def, from).includes(id)));
  for (const stage of free) {
    const { outcomes, objectives, scene, ends, pay } = stage;
    const where = entryOf("quests", def, "stages", stages.indexOf(stage));
    if (ends === "done" && contract?.most) continue;
    checkAdvance(loading, outcomes, where);
    if (objectives.length === 0) {
      scene?.choices.forEach(({ when, outcomes }, index) =>
        when || checkAdvance(loading, outcomes, within(where, "scene", "choices", index))
      );
    }
    if (ends === "done" && pay * (reward.fangs + reward.worth) + reward.xp + reward.reputation > 0) {
      const message = "The reward can be repeated: the contract comes to this end with nothing done.";
      loading.fault(within(where, "ends"), `${message} ${LIMIT_IT}`);
    }
  }
}

/** A pinned contract is back on the board as soon as it is done. */
function checkPinnedGoods({ content, fault }: Loading, def: QuestDef, costOf: CostOf): void {
  const { contract, roles, reward, stages } = def;
  const isErrand = stages.some(({ objectives }) => objectives.some(({ when }) => when.test !== "holding"));
  if (!contract?.pinned || contract.most || isErrand) return;
  for (const [name, role] of Object.entries(roles)) {
    if (role.is !== "goods") continue;
    role.among.forEach(({ item, count }, index) => {
      const cost = count * costOf(item);
      const pay = reward.fangs + reward.worth * count * (content.items.get(item)?.cost_fang ?? 0);
      if (pay <= cost) return;
      const message = `The reward can be repeated: these can be had for ${inFangs(cost)}, and a pinned contract pays`;
      const where = entryOf("quests", def, "roles", name, "among", index);
      fault(where, `${message} ${inFangs(pay)} for them. Give the "contract" a "most".`);
    });
  }
}

function checkWork({ content: { fixtures }, fault }: Loading): void {
  const left = (id: string) => [fixtures.get(id)?.work?.leaves ?? []].flat();
  for (const def of fixtures.values()) {
    if (!def.work?.yields || !leadsBack(def.id, left)) continue;
    const message = `"${def.work.yields}" can be had again and again: what the work leaves leads back to "${def.id}".`;
    fault(entryOf("fixtures", def, "work", "leaves"), message);
  }
}

/** An event that comes again is meant to pay again, but not in things of which there should be one. */
function checkTravelEvents({ content, fault }: Loading): void {
  for (const def of content.travel_events.values()) {
    if (def.once || def.when) continue;
    def.choices.forEach(({ needs, result }, index) =>
      result.outcomes.forEach((outcome, nth) => {
        const item = outcome.type === "give" && !needs ? content.items.get(outcome.item) : undefined;
        if (!item || !item.rare && !isKept(item)) return;
        const message = `This reward can be repeated, and "${item.id}" is one of a kind. Give the event "once": true.`;
        fault(entryOf("travel_events", def, "choices", index, "result", "outcomes", nth), message);
      })
    );
  }
}

export function checkRewards(loading: Loading, costOf: CostOf): void {
  for (const def of loading.content.quests.values()) {
    if (!def.contract) continue;
    checkFreeStages(loading, def);
    checkPinnedGoods(loading, def, costOf);
  }
  checkWork(loading);
  checkTravelEvents(loading);
}
