import type { Point } from "../math/grid.ts";
import type { TileMask } from "../math/sight.ts";
import { activeCombatant, type Fight, type Turn } from "../rules/combat/fight.ts";
import type { Look } from "../rules/content.ts";
import type { Creature, Footing, Life, Side } from "../rules/creature.ts";
import { type Scene, SIGHT_RADIUS } from "../rules/scene.ts";
import { sheetOf } from "../rules/sheet.ts";
import { armourClass } from "../rules/stats.ts";
import type { Place } from "../world/place.ts";
import { type Whereabouts, whereabouts } from "../world/whereabouts.ts";
import { isOver } from "./apply.ts";
import { pointsAhead } from "./commands/travel.ts";
import type { Goods } from "./events.ts";
import { type Game, heroOf, partyOf } from "./game.ts";
import { partySees, partySight, perceives } from "./perception.ts";
import { goodsOf, pilesAround } from "./piles.ts";
import type { LogLine } from "./state.ts";
import { sceneOf } from "./surroundings.ts";

export interface CreatureView {
  readonly id: string;
  readonly name: string;
  readonly title: string;
  readonly side: Side;
  readonly look: Look;
  readonly at: Footing;
  readonly hp: number;
  readonly maxHp: number;
  readonly ac: number;
  readonly life: Life;
}

export interface FightView {
  readonly round: number;
  /** Those whom the party can see, in turn order. */
  readonly order: readonly CreatureView[];
  /** Whose turn it is, unless they are out of sight. */
  readonly active?: CreatureView;
  /** What is left of the turn, when it is the player's. Otherwise the fight waits for `proceed`. */
  readonly turn?: Readonly<Turn>;
}

/** What the party perceives or remembers. It is a copy, and stays as it is when the game moves on. */
export interface View {
  readonly clock: number;
  readonly whereabouts: Whereabouts;
  readonly hero: CreatureView;
  readonly party: readonly CreatureView[];
  /** Everyone in sight, the party included. */
  readonly creatures: readonly CreatureView[];
  readonly piles: readonly { readonly at: Place; readonly goods: readonly Goods[] }[];
  readonly sight: TileMask;
  readonly fangs: number;
  /** Ids of the sites found and the settlements entered. */
  readonly discovered: readonly string[];
  /** The rest of the journey. */
  readonly journey?: readonly Point[];
  readonly fight?: FightView;
  readonly log: readonly LogLine[];
  /** Lines ever logged, of which `log` is the last. */
  readonly logged: number;
  readonly over: boolean;
}

function viewOf(scene: Scene, self: Creature): CreatureView {
  const { id, name, side, at, hp, life } = self;
  const { look, title, maxHp } = sheetOf(scene.content, self.build);
  return { id, name, title, side, look, at, hp, maxHp, ac: armourClass({ scene, self }).total, life };
}

function fightView(fight: Fight, seen: readonly CreatureView[]): FightView {
  const order = fight.order.flatMap(({ id }) => seen.find((creature) => creature.id === id) ?? []);
  const active = order.find(({ id }) => id === activeCombatant(fight).id);
  return { round: fight.round, order, active, turn: active?.side === "party" ? { ...fight.turn } : undefined };
}

/** The one way to read a game. */
export function observe(game: Game): View {
  const { state } = game;
  const scene = sceneOf(game);
  const { at } = heroOf(game);
  const creatures = scene.creatures.filter((creature) => perceives(game, creature)).map((seen) => viewOf(scene, seen));
  const party = partyOf(game).map((member) => creatures.find(({ id }) => id === member.id)!);
  return {
    clock: state.clock,
    whereabouts: whereabouts(game.ground, at),
    hero: party[0]!,
    party,
    creatures,
    piles: pilesAround(game, at, SIGHT_RADIUS).filter((pile) => partySees(game, pile.at))
      .map((pile) => ({ at: pile.at, goods: goodsOf(game, pile.bag) })),
    sight: partySight(game),
    fangs: state.fangs,
    discovered: [...state.discovered],
    journey: state.journey ? pointsAhead(state.journey) : undefined,
    fight: state.fight ? fightView(state.fight, creatures) : undefined,
    log: [...state.log],
    logged: state.logged,
    over: isOver(game),
  };
}
