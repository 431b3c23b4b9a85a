import type { Content } from "../../../core/play/content.ts";
import type { StageDef } from "../../../core/play/quests/content.ts";
import type { Quest, QuestsState, Terms } from "../../../core/play/quests/state.ts";

/** A pack may have rewritten a quest since the save. What is in hand and no longer fits is left for the game to mend. */
export function fittedQuests({ quests, npc_templates }: Content, state: QuestsState): QuestsState {
  function stageIn({ def }: Terms, id?: string): StageDef | undefined {
    return quests.get(def)?.stages.find((stage) => stage.id === id);
  }
  function isCast({ def, roles }: Terms): boolean {
    return Object.keys(quests.get(def)?.roles ?? {}).every((role) => Object.hasOwn(roles, role));
  }
  function fits(quest: Quest): boolean {
    const stage = stageIn(quest, quest.path.at(-1));
    return stage !== undefined && !stage.ends && isCast(quest);
  }
  function trimmed<T extends Quest>(quest: T): T {
    return { ...quest, path: quest.path.filter((id) => stageIn(quest, id)) };
  }
  for (const postings of Object.values(state.postings)) {
    postings.offers = postings.offers.filter((offer) =>
      quests.get(offer.def)?.contract && isCast(offer) && offer.foes.every((id) => npc_templates.has(id))
    );
  }
  return {
    ...state,
    active: state.active.filter(fits).map(trimmed),
    outdated: [...state.outdated, ...state.active.filter((quest) => !fits(quest))],
    ended: state.ended.map(trimmed),
  };
}
