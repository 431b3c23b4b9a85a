/** What the party knows of the quests that it has, or has had. */
import type { Game } from "../game.ts";
import { GIVER, HOME_TOWN } from "./content.ts";
import { type Mark, markOf, openLeads, type QuestLead } from "./marks.ts";
import { dueOf } from "./progress.ts";
import { progressOn } from "./questions.ts";
import { defOf, type EndedQuest, isContract, mainFirst, type Quest, stageOf } from "./state.ts";
import { pitchOf, titleOf, worded } from "./words.ts";

export interface ObjectiveView {
  readonly text: string;
  readonly isMet: boolean;
  /** For goods or foes: how many so far, out of how many. */
  readonly progress?: readonly [number, number];
  /** That of the lead being followed, or else its own, or else that of its first lead. */
  readonly mark?: Mark;
  /** Every lead that is open now, in the pack's order. */
  readonly leads: readonly QuestLead[];
  /** Whether it stands for a scene that can be put off, which `open_scene` brings back. */
  readonly opensScene?: boolean;
}

export interface QuestView {
  readonly id: string;
  /** An id in `quests`. */
  readonly def: string;
  readonly title: string;
  readonly icon: string;
  readonly isMain: boolean;
  /** In order, ending with whom to see. The first that is unmet is the next thing to do. */
  readonly objectives: readonly ObjectiveView[];
  /** The clock at which it is too late. */
  readonly due?: number;
}

export interface QuestsView {
  /** The main story comes first. */
  readonly active: readonly QuestView[];
  /** The id of the one that the tracker shows. */
  readonly tracked?: string;
}

/** A quest as the journal has it. */
export interface QuestEntry extends QuestView {
  readonly state: "active" | EndedQuest["result"];
  readonly isContract: boolean;
  readonly giver?: string;
  readonly town: string;
  readonly pitch: string;
  /** The text of each stage so far. For one that has failed, the last is the reason. */
  readonly story: readonly string[];
  readonly carrying?: string;
  /** Whom the party is to see. */
  readonly awaited?: string;
  readonly fangs: number;
  readonly xp: number;
}

/** Someone who is asleep is the last resort. */
function likeliest(leads: readonly QuestLead[]): Mark | undefined {
  const marks = leads.flatMap(({ mark }) => mark ?? []);
  return marks.find(({ isAbed }) => !isAbed) ?? marks[0];
}

function objectivesOf(game: Game, quest: Quest): ObjectiveView[] {
  const { objectives, meeting, scene } = stageOf(game, quest);
  const views = objectives.map(({ text, when, mark }, index): ObjectiveView => {
    const counted = "role" in when ? quest.roles[when.role] : undefined;
    const open = openLeads(game, quest, index);
    return {
      text: worded(quest, text),
      isMet: quest.met[index] ?? false,
      progress: counted && progressOn(game, counted),
      mark: open.find(({ isFollowed }) => isFollowed)?.mark ??
        (mark === undefined ? likeliest(open) : markOf(game, quest, mark)),
      leads: open,
    };
  });
  if (scene?.later && views.every(({ isMet }) => isMet)) {
    return [...views, { text: worded(quest, scene.later), isMet: false, leads: [], opensScene: true }];
  }
  if (!meeting) return views;
  const mark = markOf(game, quest, meeting.with, meeting.or_board);
  return [...views, { text: worded(quest, meeting.text), isMet: false, mark, leads: [] }];
}

function headOf(game: Game, quest: Quest): Omit<QuestView, "objectives"> {
  const { icon, main } = defOf(game, quest);
  return { id: quest.id, def: quest.def, title: titleOf(game, quest), icon, isMain: main };
}

function questView(game: Game, quest: Quest): QuestView {
  return { ...headOf(game, quest), objectives: objectivesOf(game, quest), due: dueOf(game, quest) };
}

export function questsView(game: Game): QuestsView {
  const { active, tracked } = game.state.quests;
  return { active: mainFirst(game, active).map((quest) => questView(game, quest)), tracked: tracked ?? undefined };
}

function entryOf(game: Game, quest: Quest | EndedQuest): QuestEntry {
  const { roles, path, fangs, xp } = quest;
  const story = path.map((id) => worded(quest, stageOf(game, quest, id).text));
  const common = {
    isContract: isContract(game, quest),
    giver: roles[GIVER]?.name,
    town: roles[HOME_TOWN]!.name,
    pitch: pitchOf(game, quest),
  };
  if ("result" in quest) {
    const { result: state, reason, paid } = quest;
    const pay = { fangs: paid, xp: state === "done" ? xp : 0 };
    return { ...headOf(game, quest), ...common, ...pay, state, objectives: [], story: story.concat(reason ?? []) };
  }
  const { carrying, meeting } = stageOf(game, quest);
  const held = { carrying: carrying && worded(quest, carrying), awaited: meeting && roles[meeting.with]!.id };
  return { ...questView(game, quest), ...common, ...held, state: "active", story, fangs, xp };
}

/** Those in hand, headed by the main story, and then those that are over, each with the latest first. */
export function questEntries(game: Game): QuestEntry[] {
  const { active, ended } = game.state.quests;
  return [...mainFirst(game, active.toReversed()), ...ended.toReversed()].map((quest) => entryOf(game, quest));
}
