/** Taking contracts, and doing in no time what they ask. */
import { assert } from "@std/assert";
import { around, nearestTile, type Point } from "../../../../core/math/grid.ts";
import {
  type Game,
  type GameEvent,
  type Mark,
  observeBoard,
  observeGathering,
  type QuestView,
} from "../../../../core/mod.ts";
import { takeStock } from "../../../../core/play/apply.ts";
import { bestMoves } from "../../../../core/play/crafts/games/pattern.ts";
import { countHeld } from "../../../../core/play/crafts/supplies.ts";
import { goToLevel } from "../../../../core/play/delve/stairs.ts";
import { keptDelving } from "../../../../core/play/delve/state.ts";
import { heroOf, partyOf } from "../../../../core/play/game.ts";
import { boardIn } from "../../../../core/play/quests/board.ts";
import { nodesNear } from "../../../../core/play/quests/casting/goods.ts";
import { questsView } from "../../../../core/play/quests/mod.ts";
import { beginQuest } from "../../../../core/play/quests/progress.ts";
import type { Quest } from "../../../../core/play/quests/state.ts";
import { creaturesIn, removeForGood } from "../../../../core/play/surroundings/creatures.ts";
import { createHero } from "../../../../core/rules/character/creation.ts";
import { addTo } from "../../../../core/rules/items/bag.ts";
import { isAsleep, whereIs } from "../../../../core/society/people/whereabouts.ts";
import { HOUR } from "../../../../core/world/clock.ts";
import { must, settle, startGame, worldOf } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { conversation, talkTo } from "../../../support/talking.ts";
import { CAPITAL } from "../../../support/townsfolk.ts";

export function partyOfFour(seed = "otter", level = 1): Game {
  const game = startGame({}, worldOf(seed));
  const { at } = heroOf(game);
  for (const id of ["hero", "b", "c", "d"]) {
    game.state.creatures[id] = createHero(
      game.content,
      id,
      { name: id, species: "wolf", class: "fangsworn" },
      at,
      level,
    );
  }
  game.state.party.push("b", "c", "d");
  return game;
}

/** Puts the party on or beside a tile, with no foe about. */
export function standBy(game: Game, spot: Point): readonly GameEvent[] {
  for (const foe of creaturesIn(game, around(spot, 40))) if (foe.side === "hostile") removeForGood(game, foe);
  const { x, y } = present(nearestTile(spot, 2, ({ x, y }) => game.ground.passageAt(x, y) !== "blocked"));
  for (const member of partyOf(game)) member.at = { ...member.at, x, y, level: 0 };
  game.sight = undefined;
  return settle(game);
}

export function readBoard(game: Game, town = CAPITAL): NonNullable<ReturnType<typeof observeBoard>> {
  standBy(game, present(boardIn(game, present(game.census.towns.get(town)))));
  must(game, { type: "read_board" });
  return present(observeBoard(game));
}

export function begun(game: Game, def: string): Quest {
  assert(beginQuest(game, def, { town: CAPITAL }), `Nothing here fits ${def}.`);
  settle(game);
  return game.state.quests.active.at(-1)!;
}

export function viewOf(game: Game, { id }: Quest): QuestView | undefined {
  return questsView(game).active.find((quest) => quest.id === id);
}

/** With its foes gone, the party walks up to the prize and opens it. */
export function plunder(game: Game, id: string): void {
  const { floors, prize } = present(game.ground.dungeonOf(id));
  goToLevel(game, id, floors.length);
  game.state.gone.push(...floors.flatMap(({ spawns }) => spawns.map(({ id }) => id)));
  const cache = present(floors.at(-1)!.caches.find(({ id }) => id === prize));
  const tile = nearestTile(cache, 1, ({ x, y }) => game.ground.passageAt(x, y) !== "blocked");
  Object.assign(heroOf(game).at, present(tile));
  keptDelving(game, id);
  takeStock(game);
  must(game, { type: "open_cache", at: { x: cache.x, y: cache.y } });
}

export function callOn(game: Game, id: string): void {
  const person = present(game.census.person(id));
  while (isAsleep(whereIs(game, person))) game.state.clock += HOUR;
  standBy(game, whereIs(game, person).at);
  talkTo(game, person);
}

function visit(game: Game, quest: Quest, mark: Mark): void {
  if (mark.kind === "dungeon" || mark.kind === "cellar") plunder(game, mark.id);
  else if (mark.kind === "board") {
    readBoard(game, mark.id);
    must(game, { type: "hand_in", quest: quest.id });
  } else if (mark.kind === "person" || mark.kind === "stranded") {
    if (game.state.talk.current?.person !== mark.id) callOn(game, mark.id);
    must(game, { type: "say", topic: present(conversation(game).topics.find(({ id }) => id.startsWith(quest.id))).id });
  } else standBy(game, mark.at);
}

/** Works the real nodes near the town, with the tools that any shop has, until the party holds enough. */
function gather(game: Game, { roles }: Quest): void {
  const { id, count = 0 } = present(roles.goods);
  for (const item of ["fishing_rod", "miners_pick"]) addTo(heroOf(game).bag, { item }, 1);
  for (const { at, def } of nodesNear(game, present(roles.town?.at))) {
    if (countHeld(game, id) >= count || !def.yields.at(-1)![id]) continue;
    standBy(game, at);
    const pattern = observeGathering(game, at)?.pattern;
    if (pattern) must(game, { type: "gather", at, moves: bestMoves(pattern) });
  }
}

/** Does the next thing that the tracker shows. Returns false when the quest is over. */
export function doNextStep(game: Game, quest: Quest): boolean {
  const step = viewOf(game, quest)?.objectives.find(({ isMet }) => !isMet);
  if (!step) return false;
  if (step.mark) visit(game, quest, step.mark);
  else gather(game, quest);
  return true;
}
