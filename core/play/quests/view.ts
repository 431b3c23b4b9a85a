/** What the party knows of the quests that it has, or has had. */
import type { Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import { type Game, heroOf } from "../game.ts";
import { boardIn } from "./board.ts";
import { GIVER, HOME_TOWN, type RoleDef } from "./content.ts";
import { usualSpotOf } from "./meetings.ts";
import { dueOf } from "./progress.ts";
import { progressOn } from "./questions.ts";
import { defOf, type EndedQuest, isContract, type Quest, roleOf, stageOf } from "./state.ts";
import { pitchOf, titleOf, worded } from "./words.ts";

/** Somewhere that a quest sends the party. */
export interface Mark {
  /** The kind of role, or `board` where a town's board will do. */
  readonly kind: RoleDef["is"] | "board";
  /** That of the person, dungeon, site, group or town. */
  readonly id: string;
  readonly name: string;
  readonly at: Point;
  /** For a person who sleeps at this hour. */
  readonly isAbed?: boolean;
}

export interface ObjectiveView {
  readonly text: string;
  readonly isMet: boolean;
  /** For goods or foes: how many so far, out of how many. */
  readonly progress?: readonly [number, number];
  readonly mark?: Mark;
}

export interface QuestView {
  readonly id: string;
  /** An id in `quests`. */
  readonly def: string;
  readonly title: string;
  readonly icon: string;
  /** In order, ending with whom to see. The first that is unmet is the next thing to do. */
  readonly objectives: readonly ObjectiveView[];
  /** The clock at which it is too late. */
  readonly due?: number;
}

export interface QuestsView {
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

/** A townsperson is marked at their town until the party is in it, and then where their day should have them. */
function markOf(game: Game, quest: Quest, role: string, orBoard = false): Mark | undefined {
  const { id, name, at } = quest.roles[role]!;
  const kind = roleOf(game, quest, role)?.is ?? "town";
  const person = kind === "person" && game.census.person(id);
  if (!person) return at && { kind, id, name, at };
  const town = entry(game.census.towns, person.town);
  const board = orBoard && boardIn(game, town);
  if (board) return { kind: "board", id: town.id, name: `The board in ${town.name}`, at: board };
  const { x, y } = heroOf(game).at;
  const isHere = game.ground.settlementAt(x, y)?.id === town.id;
  const spot = isHere ? usualSpotOf(game, person) : at;
  return at && { kind, id, name, at: spot ?? at, ...!spot && { isAbed: true } };
}

function objectivesOf(game: Game, quest: Quest): ObjectiveView[] {
  const { objectives, meeting } = stageOf(game, quest);
  const views = objectives.map(({ text, when, mark }, index): ObjectiveView => {
    const counted = "role" in when ? quest.roles[when.role] : undefined;
    return {
      text: worded(quest, text),
      isMet: quest.met[index] ?? false,
      progress: counted && progressOn(game, counted),
      mark: mark === undefined ? undefined : markOf(game, quest, mark),
    };
  });
  if (!meeting) return views;
  const mark = markOf(game, quest, meeting.with, meeting.or_board);
  return [...views, { text: worded(quest, meeting.text), isMet: false, mark }];
}

function headOf(game: Game, quest: Quest): Omit<QuestView, "objectives"> {
  return { id: quest.id, def: quest.def, title: titleOf(game, quest), icon: defOf(game, quest).icon };
}

function questView(game: Game, quest: Quest): QuestView {
  return { ...headOf(game, quest), objectives: objectivesOf(game, quest), due: dueOf(game, quest) };
}

export function questsView(game: Game): QuestsView {
  const { active, tracked } = game.state.quests;
  return { active: active.map((quest) => questView(game, quest)), tracked: tracked ?? undefined };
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

/** Those in hand, and then those that are over, each with the latest first. */
export function questEntries(game: Game): QuestEntry[] {
  const { active, ended } = game.state.quests;
  return [...ended, ...active].reverse().map((quest) => entryOf(game, quest));
}
