/** Where to go next, in the open. It knows only of the places that it has found, and those that its contracts mark. */
import { distance, type Point } from "../../core/math/grid.ts";
import { interactions, type Mark, type QuestView } from "../../core/mod.ts";
import { REACH_TILES } from "../../core/play/talk/mod.ts";
import { worldTileAt } from "../../core/world/scale.ts";
import { contractsOf, isShunned, mayHire, mayTry, type Turn, walk, type Wishes } from "./mind.ts";

/** It gives up on a place once it has set out for it so many times at one level. */
const MOST_SETTINGS_OUT = 40;
/** Nearer than this it walks. */
const WALKING_TILES = 30;
/** It takes each danger zone to call for so many more levels. */
const LEVELS_A_ZONE = 2;

interface Goal {
  readonly id: string;
  readonly at: Point;
}

export function* makeFor(turn: Turn, { id, at: { x, y } }: Goal): Wishes {
  const { game, view, mind, level } = turn;
  if (isShunned(turn, id)) return;
  if (!mayTry(mind, `set out ${id} ${level} ${view.delve.cleared.length}`, MOST_SETTINGS_OUT)) {
    return void mind.shunned.set(id, level + 1);
  }
  mind.goal = id;
  const isInSameTown = mind.town !== undefined && game.ground.settlementAt(x, y)?.id === mind.town;
  if (isInSameTown || distance({ x, y }, view.hero.at) <= WALKING_TILES) yield* walk(turn, { x, y });
  yield { type: "travel", to: { x, y } };
}

export function* goDown(turn: Turn, goal: Goal): Wishes {
  if (isShunned(turn, goal.id)) return;
  if (distance(goal.at, turn.view.hero.at) <= 1) {
    for (const { command } of interactions(turn.game)) if (command.type === "take_stairs") yield command;
  }
  yield* makeFor(turn, goal);
}

/** Someone who is asleep, or not to be seen where they should be, is waited for. */
function* meet(turn: Turn, mark: Mark): Wishes {
  const { view, mind } = turn;
  if (!mayTry(mind, `meet ${mark.id}`, MOST_SETTINGS_OUT)) return;
  yield { type: "talk", person: mark.id };
  const { at } = view.creatures.find(({ id }) => id === mark.id) ?? mark;
  if (distance(at, view.hero.at) > REACH_TILES) yield* makeFor(turn, { id: mark.id, at });
  yield { type: "rest", kind: "short" };
}

export function* hunt(turn: Turn, mark: Mark): Wishes {
  if (isShunned(turn, mark.id)) return;
  if (distance(mark.at, turn.view.hero.at) <= WALKING_TILES) yield { type: "engage" };
  yield* makeFor(turn, mark);
}

/** The work comes before handing in, and the nearest first. A contract that it can do nothing about is given up. */
function* seeToContracts(turn: Turn): Wishes {
  const [{ hero }, contracts] = [turn.view, contractsOf(turn)];
  const markOf = ({ objectives }: QuestView) => objectives.find(({ isMet }) => !isMet)?.mark;
  const marks = contracts.flatMap((quest) => markOf(quest) ?? [])
    .sort((a, b) => distance(a.at, hero.at) - distance(b.at, hero.at));
  for (const mark of marks) {
    if (mark.kind === "dungeon" || mark.kind === "cellar") yield* goDown(turn, mark);
    else if (mark.kind === "person" || mark.kind === "stranded") yield* meet(turn, mark);
    else if (mark.kind === "foes") yield* hunt(turn, mark);
    else if (mark.kind !== "board") yield* makeFor(turn, mark);
  }
  for (const mark of marks) if (mark.kind === "board") yield* makeFor(turn, mark);
  for (const { id } of contracts) {
    turn.mind.shunned.set(id, Infinity);
    yield { type: "abandon_quest", quest: id };
  }
}

export function* travel(turn: Turn): Wishes {
  const { game: { world }, view, mind, level } = turn;
  if (!mayHire(turn)) yield* seeToContracts(turn);
  const remoteness = (place: Point) => distance(place, view.hero.at);
  // A player learns the danger of a place only by going there, and the story is played as a player would.
  const isDaunting = ({ x, y }: Point) =>
    Number(!mind.story && LEVELS_A_ZONE * world.danger[worldTileAt(x, y)]! > level);
  const byEase = (a: Point, b: Point) => isDaunting(a) - isDaunting(b) || remoteness(a) - remoteness(b);
  const isFair = (id: string) =>
    view.delve.sites.some((site) => site.id === id && site.suitedLevel <= level) && !view.delve.cleared.includes(id);
  const [site] = world.sites.filter(({ id }) => isFair(id) && !isShunned(turn, id) && !mayHire(turn)).sort(byEase);
  const progress = `${level} ${view.delve.cleared.length} ${view.party.length}`;
  if (mind.town) mind.tries.set(`been ${mind.town} ${progress}`, 1);
  const towns = world.settlements.filter(({ id }) => !mind.tries.has(`been ${id} ${progress}`));
  for (const place of [...site ? [site] : [], ...towns].sort(byEase)) {
    yield* (place === site ? goDown : makeFor)(turn, { id: place.id, at: place });
  }
}
