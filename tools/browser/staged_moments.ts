/** The games that the gallery's screens are opened from. Most are a late save of the story, with its party moved. */
import { around, nearestTile, type Point, STEPS } from "../../core/math/grid.ts";
import { entry } from "../../core/math/table.ts";
import { apply, type Command, type Content, type Game, interactions } from "../../core/mod.ts";
import { takeStock } from "../../core/play/apply.ts";
import { nodesIn } from "../../core/play/crafts/nodes.ts";
import { awardXp, shareOfLevel } from "../../core/play/party/experience.ts";
import { bringParty } from "../../core/play/party/following.ts";
import { heroOf, partyOf } from "../../core/play/game.ts";
import { occasionOf } from "../../core/play/townsfolk/occasions.ts";
import { boardIn } from "../../core/play/quests/board.ts";
import { beginQuest, enterStage } from "../../core/play/quests/progress.ts";
import { givePaper } from "../../core/play/papers/reading.ts";
import { reachEnding } from "../../core/play/scenes/endings.ts";
import { openScene } from "../../core/play/scenes/opening.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { removeForGood } from "../../core/play/surroundings/creatures.ts";
import { placeNear } from "../../core/play/surroundings/placing.ts";
import { learn } from "../../core/society/knowledge/beliefs.ts";
import { factOf } from "../../core/society/knowledge/fact.ts";
import { sendAlong } from "../../core/society/people/detours.ts";
import { DAY, HOUR } from "../../core/world/clock.ts";
import { loadGame } from "../../game/mod.ts";
import { SAVE_VERSION } from "../../game/saves/header.ts";
import { stagedDungeon } from "./staged_dungeon.ts";
import { stagedFight } from "./staged_fight.ts";
import { FOUR, stagedParty } from "./staged_party.ts";

const SEED = "1";
/** How far from the start things are looked for, in tiles. */
const TOWN = 48;
const COUNTRY = 400;

function found<T>(thing: T | undefined, what: string): T {
  if (thing === undefined) throw new Error(`The gallery found no ${what}.`);
  return thing;
}

function must(game: Game, command: Command): Game {
  const result = apply(game, command);
  if (!result.ok) throw new Error(`The gallery's ${command.type} was refused: ${result.reason}`);
  return game;
}

function kept(content: Content, name: "late" | "talk" | "fight"): Game {
  const file = new URL(`../../tests/fixtures/saves/format_${SAVE_VERSION}/${name}.trps.base64`, import.meta.url);
  return loadGame(Uint8Array.fromBase64(Deno.readTextFileSync(file)), content);
}

/** Any foes there are cleared away first. */
function moveTo(game: Game, spot: Point): Game {
  for (const foe of sceneOf(game, [spot]).creatures) if (foe.side === "hostile") removeForGood(game, foe);
  bringParty(game, sceneOf(game, [spot]), spot, 6);
  takeStock(game);
  return game;
}

/** At ten in the morning, in the town where the story began. */
function late(content: Content): Game {
  const game = kept(content, "late");
  game.state.clock += DAY - game.state.clock % DAY + 10 * HOUR;
  return moveTo(game, game.world.start);
}

function indoors(game: Game, purpose: string): Game {
  const { ground, world } = game;
  const isFloor = ({ x, y }: Point) => ground.buildingAt(x, y)?.purpose === purpose && !ground.fixtureAt(x, y);
  return moveTo(game, found(nearestTile(world.start, TOWN, isFloor), purpose));
}

/** Puts the hero where the first thing on offer, which F takes up, is a command of some type at one of the spots. */
function offered(game: Game, type: Command["type"], spots: readonly Point[]): Game {
  for (const spot of spots) {
    moveTo(game, spot);
    for (const { x, y } of STEPS) {
      placeNear(sceneOf(game), heroOf(game), { x: spot.x + x, y: spot.y + y }, 0);
      takeStock(game);
      const [first] = interactions(game);
      if (first?.command.type === type && !first.refused) return game;
    }
  }
  throw new Error(`The gallery found nowhere to ${type}.`);
}

function party(content: Content): Game {
  return stagedParty(content, SEED, FOUR, 3);
}

function gathering(content: Content, minigame: string): Game {
  const game = party(content);
  const nodes = nodesIn(game, around(game.world.start, COUNTRY)).filter(({ def }) => def.game === minigame);
  for (const tool of new Set(nodes.flatMap(({ def }) => def.tool ?? []))) {
    const { id } = found([...content.items.values()].find((item) => item.tool === tool), tool);
    heroOf(game).bag.push({ item: id, count: 1 });
  }
  return offered(game, "size_up", nodes.map(({ at }) => at));
}

function withGuard(game: Game): { game: Game; guard: string; town: string } {
  const { x, y } = heroOf(game).at;
  const town = found(game.ground.settlementAt(x, y), "town").id;
  const guard = found(game.census.folkOf(town).residents.find(({ trade }) => trade === "guard"), "guard");
  const isFree = (at: Point) =>
    !game.ground.fixtureAt(at.x, at.y) && partyOf(game).every((one) => one.at.x !== at.x || one.at.y !== at.y);
  sendAlong(game, guard, [found(nearestTile({ x, y }, 2, isFree), "room for a guard")], "idling", HOUR);
  takeStock(game);
  return { game, guard: guard.id, town };
}

export const MOMENTS = {
  street: (content) => must(withGuard(late(content)).game, { type: "sniff", on: true }),
  inn: (content) => indoors(late(content), "inn"),
  smithy: (content) => indoors(late(content), "smithy"),
  talk: (content) => kept(content, "talk"),
  fight: (content) => kept(content, "fight"),
  levelled(content) {
    const game = stagedParty(content, SEED, FOUR, 2);
    awardXp(game, shareOfLevel(2, 100) + shareOfLevel(3, 100));
    return must(indoors(game, "inn"), { type: "rest", kind: "inn" });
  },
  board(content) {
    const game = late(content);
    const { x, y } = game.world.start;
    const board = boardIn(game, found(game.ground.settlementAt(x, y), "town"));
    return offered(game, "read_board", [found(board, "notice board")]);
  },
  chest(content) {
    const game = party(content);
    const isChest = ({ x, y }: Point) => game.ground.fixtureAt(x, y)?.look === "chest";
    return offered(game, "rummage", [found(nearestTile(game.world.start, TOWN, isChest), "chest")]);
  },
  arrest(content) {
    const { game, guard, town } = withGuard(party(content));
    const deed = { who: "hero", town, at: { ...game.world.start, level: 0 }, time: game.state.clock };
    learn(game, guard, { ...factOf(entry(content.facts, "theft"), deed), worth: 6 }, "saw", town);
    takeStock(game);
    return game;
  },
  fishing: (content) => gathering(content, "fishing"),
  mining: (content) => gathering(content, "mining"),
  foraging: (content) => gathering(content, "foraging"),
  inscription(content) {
    const { game, dungeon } = stagedDungeon(content, SEED, "sunken_temple", { deserted: true });
    return offered(game, "read", dungeon.floors[0]!.inscriptions);
  },
  road(content) {
    const game = party(content);
    const { x, y } = heroOf(game).at;
    const [event] = [...content.travel_events.values()].sort((a, b) => b.choices.length - a.choices.length);
    game.state.roads.pending = { event: event!.id, at: { x, y }, towards: { x: x + 1, y } };
    return game;
  },
  paper(content) {
    const game = party(content);
    givePaper(game, found([...content.papers.values()].find(({ puzzle }) => puzzle), "puzzle").id);
    return game;
  },
  scene(content) {
    const game = late(content);
    for (const { id, stages } of content.quests.values()) {
      const stage = stages.find(({ scene, objectives }) => (scene?.choices.length ?? 0) > 2 && objectives.length === 0);
      if (!stage || !beginQuest(game, id, occasionOf(game))) continue;
      enterStage(game, game.state.quests.active.at(-1)!, stage.id);
      takeStock(game);
      if (openScene(game)) return game;
    }
    throw new Error("The gallery found no scene to open.");
  },
  ended(content) {
    const game = late(content);
    reachEnding(game, [...content.endings.keys()][0]!, occasionOf(game));
    return game;
  },
  /** Any blow wins it. */
  winning(content) {
    const game = stagedFight(content, SEED, { level: 9 });
    const [last, ...others] = Object.values(game.state.creatures).filter(({ side }) => side === "hostile");
    for (const foe of others) removeForGood(game, foe);
    last!.hp = 1;
    placeNear(sceneOf(game), last!, heroOf(game).at, 3);
    takeStock(game);
    return game;
  },
  fallen(content) {
    const game = party(content);
    heroOf(game).hp = 0;
    heroOf(game).life = { state: "dead" };
    return game;
  },
} satisfies Record<string, (content: Content) => Game>;

export type Moment = keyof typeof MOMENTS;
