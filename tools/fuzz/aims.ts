/** Sets a game in front of what was mutated, which 200 commands from the start would seldom reach. */
import type { Roller } from "../../core/math/dice.ts";
import type { Point } from "../../core/math/grid.ts";
import { type Content, type Game, type HeroChoices, newGame, type World } from "../../core/mod.ts";
import { takeStock } from "../../core/play/apply.ts";
import { recruit } from "../../core/play/companions/mod.ts";
import { goToLevel } from "../../core/play/delve/stairs.ts";
import { gatherParty } from "../../core/play/party/following.ts";
import { heroOf } from "../../core/play/game.ts";
import { givePaper } from "../../core/play/papers/mod.ts";
import { occasionOf } from "../../core/play/townsfolk/occasions.ts";
import { callFor } from "../../core/play/quests/mod.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { hatch, keep } from "../../core/play/surroundings/creatures.ts";
import { placeNear } from "../../core/play/surroundings/placing.ts";
import { createHero } from "../../core/rules/character/creation.ts";
import { MAX_LEVEL } from "../../core/rules/character/levels.ts";
import { addTo } from "../../core/rules/items/bag.ts";
import { picker } from "../autoplay/makers.ts";
import { sandboxGame } from "../sandbox.ts";
import type { Entry } from "./specimen.ts";

const ROOM_TILES = 16;
const FOES = 4;
const GIFTS = 6;
const QUESTS = 4;

export interface Stage {
  readonly content: Content;
  readonly world: World;
  readonly mutated: readonly Pick<Entry, "kind" | "id">[];
  readonly roll: Roller;
}

/** An entry of a kind: one that was mutated, if any was. */
function aimed({ content, mutated, roll }: Stage, kind: Exclude<keyof Content, "packs">): string | undefined {
  const table = content[kind];
  const ids = mutated.filter((entry) => entry.kind === kind && table.has(entry.id)).map(({ id }) => id);
  return picker(roll)(ids.length > 0 ? ids : [...table.keys()]);
}

function several(stage: Stage, kind: Parameters<typeof aimed>[1], count: number): string[] {
  return Array.from({ length: count }, () => aimed(stage, kind) ?? []).flat();
}

function heroFor(stage: Stage): HeroChoices {
  const [species = "", calling = ""] = [aimed(stage, "species"), aimed(stage, "classes")];
  const [background, origin] = [aimed(stage, "backgrounds"), aimed(stage, "origins")];
  return { name: "Rover", species, class: calling, background, origin };
}

/** A hero of any level, with a companion and some things, and no opening to hold them. */
function veteran(stage: Stage): Game {
  const { content, world, roll } = stage;
  const choices = heroFor(stage);
  const game = sandboxGame(content, world, choices, "forgiving");
  const { id, at } = heroOf(game);
  const hero = game.state.creatures[id] = createHero(content, id, choices, at, roll(MAX_LEVEL), roll(MAX_LEVEL));
  for (const item of several(stage, "items", GIFTS)) addTo(hero.bag, { item }, 1);
  for (const paper of several(stage, "papers", 1)) givePaper(game, paper);
  for (const companion of several(stage, "companions", 1)) recruit(game, companion);
  return game;
}

function goTo(game: Game, to: Point): void {
  if (placeNear(sceneOf(game, [to]), heroOf(game), to, ROOM_TILES)) gatherParty(game, sceneOf(game));
}

function staged(arrange: (game: Game, stage: Stage) => void): (stage: Stage) => Game {
  return (stage) => {
    const game = veteran(stage);
    arrange(game, stage);
    game.sight = undefined;
    takeStock(game);
    return game;
  };
}

export function opening(stage: Stage): Game {
  return newGame(stage.content, stage.world, heroFor(stage), "forgiving");
}

export const AIMS: Readonly<Record<string, (stage: Stage) => Game>> = {
  fight: staged((game, stage) => {
    goTo(game, picker(stage.roll)(game.world.sites) ?? game.world.start);
    const { x, y } = heroOf(game).at;
    several(stage, "npc_templates", FOES).forEach((template, index) => {
      const foe = { ...hatch(game, { id: `foes:${index}`, template, group: "foes", x, y }), side: "hostile" as const };
      if (placeNear(sceneOf(game), foe, { x, y }, ROOM_TILES)) keep(game, foe);
    });
  }),
  road: staged((game, stage) => {
    const [event, { start }] = [aimed(stage, "travel_events"), game.world];
    if (event) game.state.roads.pending = { event, at: start, towards: { x: start.x + 1, y: start.y } };
  }),
  town: staged((game, stage) => {
    const [{ settlements }, drawn] = [game.world, stage.roll(2) === 1 && aimed(stage, "towns")];
    goTo(game, settlements.find(({ id }) => id === drawn) ?? picker(stage.roll)(settlements)!);
    for (const quest of several(stage, "quests", QUESTS)) callFor(game, quest, occasionOf(game).town);
  }),
  dungeon: staged((game, stage) => {
    const [{ sites }, kind] = [game.world, aimed(stage, "dungeons")];
    const site = picker(stage.roll)(sites.filter((site) => site.kind === kind)) ?? picker(stage.roll)(sites);
    const dungeon = site && game.ground.dungeonOf(site.id);
    if (dungeon) goToLevel(game, dungeon.id, stage.roll(dungeon.floors.length));
  }),
};
