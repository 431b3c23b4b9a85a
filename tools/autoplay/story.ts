/** Following the main story, by the marks and leads that the journal shows. */
import { distance } from "../../core/math/grid.ts";
import { interactions, type Mark, type QuestView } from "../../core/mod.ts";
import { REACH_TILES } from "../../core/play/talk/mod.ts";
import { HOUR } from "../../core/world/clock.ts";
import { isShunned, mayHire, mayTry, type Turn, type Wishes } from "./mind.ts";
import { goDown, hunt, makeFor } from "./traveller.ts";

/** It turns to the next lead after setting out for one so many times. */
const MOST_APPROACHES = 8;
/** When every lead has been tried, it waits so long and goes round them again. */
const PAUSE = 3 * HOUR;
/** With so many rounds of its leads and nothing gained, the story is stuck. */
export const MOST_ROUNDS = 40;
const ROUNDS_OF_CAUTION = 16;

/** Those that it sees through: the main story, and any other that the ending that it wants depends on. */
export function storiesIn({ view, mind }: Pick<Turn, "view" | "mind">): QuestView[] {
  const isWanted = ({ def }: QuestView) => mind.story?.choices.some(({ quest }) => quest === def) ?? false;
  return [
    ...view.quests.active.filter((quest) => !quest.isMain && isWanted(quest)),
    ...view.quests.active.filter(({ isMain }) => isMain),
  ];
}

function marksOf({ objectives }: QuestView): Mark[] {
  return objectives.filter(({ isMet }) => !isMet)
    .flatMap(({ mark, leads }) => [mark, ...leads.map((lead) => lead.mark)].flatMap((one) => one ?? []));
}

export function storyMarks(turn: Turn): Mark[] {
  return storiesIn(turn).flatMap(marksOf);
}

/** Reads what it holds, and tries in turn the rows of a table that a lead says to study. */
export function* study({ game, view }: Turn): Wishes {
  const isLedTo = (id: string) =>
    view.quests.active.some(({ objectives }) =>
      objectives.some(({ leads }) => leads.some(({ paper }) => paper === id))
    );
  for (const { id, isUnread, open: [row] } of view.papers.held) {
    if (isUnread) yield { type: "read_paper", paper: id };
    if (row !== undefined && isLedTo(id)) yield { type: "pick_row", paper: id, row };
  }
  if (view.papers.glints.length + view.piles.length === 0) return;
  for (const { command } of interactions(game)) if (command.type === "take_paper") yield command;
}

function* callOn(turn: Turn, mark: Mark, errand: string): Wishes {
  const { view, mind } = turn;
  if (mark.isAbed || mind.tries.has(`talked ${errand}`) || !mayTry(mind, errand, MOST_APPROACHES)) return;
  const { at } = view.creatures.find(({ id }) => id === mark.id) ?? mark;
  if (view.talk.nearby.some(({ id }) => id === mark.id)) {
    mayTry(mind, `talked ${errand}`, 1);
    return yield { type: "talk", person: mark.id };
  }
  if (distance(at, view.hero.at) > REACH_TILES / 2) yield* makeFor(turn, { id: errand, at });
}

/** It goes to the spot, and then to anything that catches its eye there, and listens for a while. */
function* search(turn: Turn, mark: Mark, errand: string): Wishes {
  const { view: { hero, papers }, mind } = turn;
  if (distance(mark.at, hero.at) === 0) mind.tries.set(errand, MOST_APPROACHES);
  if (mayTry(mind, errand, MOST_APPROACHES)) yield* makeFor(turn, { id: errand, at: mark.at });
  mind.tries.set(errand, MOST_APPROACHES);
  for (const at of papers.glints) {
    const id = `glint ${at.x} ${at.y} ${mind.rounds}`;
    if (mayTry(mind, id, 2)) yield* makeFor(turn, { id, at });
  }
  if (mind.rounds > 0 && mayTry(mind, `listened ${errand}`, 1)) yield { type: "listen" };
}

function* seeTo(turn: Turn, mark: Mark): Wishes {
  const errand = `${mark.id} ${mark.at.x >> 6} ${turn.mind.progress} ${turn.mind.rounds}`;
  if (mark.kind === "dungeon" || mark.kind === "cellar") yield* goDown(turn, mark);
  else if (mark.kind === "person" || mark.kind === "stranded") yield* callOn(turn, mark, errand);
  else if (mark.kind === "spot") yield* search(turn, mark, `${errand} ${mark.at.x} ${mark.at.y}`);
  else if (mark.kind === "foes" || mark.kind === "band") yield* hunt(turn, mark);
  else yield* makeFor(turn, { id: `${mark.id} ${turn.mind.progress}`, at: mark.at });
}

/** Whether the party is too weak for where the story sends it, by the level on the door or by having died there. */
export function isOutmatched(turn: Turn): boolean {
  const { view, level } = turn;
  return storyMarks(turn).some(({ id }) =>
    isShunned(turn, id) || view.delve.sites.some((site) => site.id === id && site.suitedLevel > level)
  );
}

/** What the story asks within the town that the party is in. */
export function* followInTown(turn: Turn): Wishes {
  const { game: { ground }, view: { hero } } = turn;
  for (const { id, objectives } of storiesIn(turn)) {
    if (objectives.some(({ opensScene }) => opensScene)) yield { type: "open_scene", quest: id };
  }
  const town = ground.settlementAt(hero.at.x, hero.at.y)?.id;
  for (const mark of town ? storyMarks(turn) : []) {
    if (mark.kind !== "cellar" && ground.settlementAt(mark.at.x, mark.at.y)?.id === town) yield* seeTo(turn, mark);
  }
}

/** It gives nothing while the party has to hire or to grow. */
export function* followAbroad(turn: Turn): Wishes {
  const { view, mind } = turn;
  const marks = storyMarks(turn);
  if (isOutmatched(turn) || mayHire(turn) && marks.some(({ kind }) => kind === "dungeon")) return;
  for (const mark of marks) yield* seeTo(turn, mark);
  // Waiting gains no level, so in the end it goes back to what it had given up.
  if (++mind.rounds % ROUNDS_OF_CAUTION === 0) mind.shunned.clear();
  yield { type: "wait", until: view.clock + PAUSE };
  yield { type: "engage" };
}
