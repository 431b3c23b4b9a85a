/** What a command would do, worked out by the rules that would do it. */
import { distance, enclosing, type Point, tilesOf } from "../../math/grid.ts";
import { findPathNear, type Reach } from "../../math/path.ts";
import { ACTION_SPENT } from "../../rules/combat/actions.ts";
import { attackOdds } from "../../rules/combat/attack.ts";
import { activeCreature } from "../../rules/combat/fight.ts";
import { type Approach, approach, reachOf } from "../../rules/combat/movement.ts";
import { areFoes } from "../../rules/creature.ts";
import { terrainFor } from "../../rules/footing.ts";
import { type Battle, canTouch, creatureIn } from "../../rules/scene.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { whyNot } from "../apply.ts";
import type { Command } from "../commands/command.ts";
import { type Game, heroOf, isTile } from "../game.ts";
import { listGoods } from "../narrate.ts";
import { perceives } from "../perception.ts";
import { goodsOf, pilesAround } from "../piles.ts";
import { battleOf } from "../surroundings.ts";

/** The longest walk that a click plans, and how far aside it looks for a way round. */
const WALK_TILES = 96;
const DETOUR_TILES = 24;

/** The fight as the party knows it, when it is the player's turn. */
function playersBattle(game: Game): Battle | undefined {
  const battle = battleOf(game);
  if (!battle || activeCreature(battle).side !== "party") return undefined;
  return { ...battle, creatures: battle.creatures.filter((creature) => perceives(game, creature)) };
}

/** Where the member whose turn it is can still move. */
export function previewMoves(game: Game): Reach | undefined {
  const battle = playersBattle(game);
  return battle && reachOf(battle, activeCreature(battle), battle.fight.turn.movement);
}

export interface AttackPreview extends Approach {
  /** Why it cannot be made this turn. The odds are then those from where the attacker stands. */
  readonly refused?: string;
}

/** The odds of an attack by the member whose turn it is, and the walk that must come first. */
export function previewAttack(game: Game, attackId: string, targetId: string): AttackPreview | undefined {
  const battle = playersBattle(game);
  const target = battle && creatureIn(battle, targetId);
  if (!battle || !target || target.life.state === "dead") return undefined;
  const self = activeCreature(battle);
  const attack = sheetOf(game.content, self.build).attacks.find(({ id }) => id === attackId);
  if (!attack || !areFoes(self, target)) return undefined;
  const { turn } = battle.fight;
  const way = turn.action ? approach(battle, self, attack, target, reachOf(battle, self, turn.movement)) : undefined;
  const refused = turn.action ? "Too far to reach this turn." : ACTION_SPENT.refused;
  return way ?? { path: [], odds: attackOdds(battle, self, attack, target), refused };
}

/** The steps that take the hero to a tile outside a fight, or to within touch of it if it is blocked. */
export function previewWalk(game: Game, to: Point): Point[] | undefined {
  const hero = heroOf(game);
  if (!isTile(to) || distance(hero.at, to) > WALK_TILES) return undefined;
  const { content, ground: board } = game;
  const terrain = terrainFor({ content, board, creatures: [] }, hero, enclosing([hero.at, to], DETOUR_TILES));
  const blocked = board.passageAt(to.x, to.y) === "blocked";
  return findPathNear(terrain, hero.at, to, blocked ? 1 : 0, (tile) => canTouch(board, tile, to));
}

/** Something to do with a tile beside the hero. */
export interface Interaction {
  readonly label: string;
  readonly at: Point;
  readonly command: Command;
  readonly refused?: string;
}

/** What is within the hero's reach: things to pick up first, and then fixtures to work on. */
export function interactions(game: Game): Interaction[] {
  if (game.state.fight || game.state.journey) return [];
  const { at: hero } = heroOf(game);
  const offers = pilesAround(game, hero, 1).map(({ at, bag }): Interaction => (
    { label: `Take ${listGoods(goodsOf(game, bag))}`, at, command: { type: "take", at } }
  ));
  for (const at of tilesOf({ x: hero.x - 1, y: hero.y - 1, span: hero.span + 2 })) {
    const fixture = game.ground.fixtureAt(at.x, at.y);
    if (fixture?.work) {
      offers.push({ label: `${fixture.work.verb} ${fixture.name.toLowerCase()}`, at, command: { type: "work", at } });
    }
  }
  return offers.filter(({ at }) => canTouch(game.ground, hero, at)).map((offer) => ({
    ...offer,
    refused: whyNot(game, offer.command),
  }));
}
