/** Sets a fight so that a way's needs are met, and begins it with the hero's turn. */
import { distance } from "../../../core/math/grid.ts";
import { entry } from "../../../core/math/table.ts";
import type { Content } from "../../../core/play/content.ts";
import { fall } from "../../../core/rules/combat/dying.ts";
import { emptyFight } from "../../../core/rules/combat/fight.ts";
import { joinFight } from "../../../core/rules/combat/initiative.ts";
import { beginFirstTurn } from "../../../core/rules/combat/turns.ts";
import { zonedBoard } from "../../../core/rules/combat/zones.ts";
import { afflict, endConditions } from "../../../core/rules/conditions/lifecycle.ts";
import type { Creature } from "../../../core/rules/creature.ts";
import type { Who } from "../../../core/rules/effects/predicate.ts";
import type { RulesEvent } from "../../../core/rules/events.ts";
import type { Battle, Board } from "../../../core/rules/scene.ts";
import { sheetOf } from "../../../core/rules/sheet.ts";
import type { FixtureDef } from "../../../core/world/tiles/content.ts";
import { type Blocking, type Cast, castFor } from "./cast.ts";
import { seeks, shunned, shuns, sought, type Way } from "./needs.ts";
import { PLAIN, UPPER_HAND } from "./props.ts";

export interface Stage extends Cast {
  readonly battle: Battle;
  readonly way: Way;
  readonly events: readonly RulesEvent[];
  /** Sets the faces of the d20s to come. The last repeats. */
  load(faces: readonly number[]): void;
}

/** The ground is slow from this column westwards. */
export const BOG_X = -6;

const AVERAGE_D20 = 10;
/** Every other die shows this, so that a fight with a rule and one without differ only by that rule. */
const SMALL_FACE = 2;
const HURT_PERCENT = 80;
const LASTING = { dc: 99, bound: false, turns: 9, until: "their_turn_end" } as const;

function justBelow(percent: number, most: number): number {
  return Math.max(0, Math.ceil(most * percent / 100) - 1);
}

function tire({ content }: Battle, creature: Creature, way: Way, who: Who): void {
  const percents = sought(way, "mp_below", who).map(({ percent }) => percent);
  if (percents.length > 0) creature.mp = justBelow(Math.min(...percents), sheetOf(content, creature.build).maxMp);
}

/** Everyone is a little hurt unless they must not be, so that healing has work to do. */
function prepare(battle: Battle, creature: Creature, way: Way, who: Who, source: Creature): void {
  const { maxHp } = sheetOf(battle.content, creature.build);
  const percents = sought(way, "hp_below", who).map(({ percent }) => percent);
  const isWhole = seeks(way, "unhurt", who) || shuns(way, "hp_below", who) && !seeks(way, "hp_below", who);
  if (!isWhole) creature.hp = Math.max(1, justBelow(Math.min(HURT_PERCENT, ...percents), maxHp));
  tire(battle, creature, way, who);
  const ids = sought(way, "has_condition", who).map(({ condition }) => condition);
  if (seeks(way, "afflicted", who)) ids.push(PLAIN);
  if (who === "self" && seeks(way, "has_advantage")) ids.push(UPPER_HAND);
  // A buff's effects use the abilities of whoever laid it, and a dummy's are too feeble to show.
  const isOwn = (id: string) =>
    who === "self" && !seeks(way, "target_is_source") && entry(battle.content.conditions, id).kind === "buff";
  for (const id of ids) afflict(battle, creature, id, { ...LASTING, source: (isOwn(id) ? creature : source).id });
}

/** Whoever must be concealed is ringed with cover that can be walked through. */
function groundFor(content: Content, way: Way, { self, rival }: Cast, fixtures: Map<string, FixtureDef>): Board {
  const hidden = sought(way, "concealed").map(({ who }) => (who === "self" ? self : rival).at);
  const screen: FixtureDef = { ...entry(content.fixtures, "barrel"), passage: "free", cover: "three_quarters" };
  const fixtureAt = (x: number, y: number) =>
    fixtures.get(`${x},${y}`) ?? (hidden.some((at) => distance(at, { x, y }) === 1) ? screen : undefined);
  return {
    fixtureAt,
    isOpaque: (x, y) => fixtureAt(x, y)?.opaque ?? false,
    passageAt: (x, y) => fixtureAt(x, y)?.passage ?? (x <= BOG_X ? "slow" : "free"),
  };
}

function open(battle: Battle, { self, rival, mate, giver, creatures }: Cast, { way, halo }: Blocking): void {
  const { fight } = battle;
  if (shuns(way, "first_round")) fight.round = 2;
  prepare(battle, self, way, "self", shuns(way, "target_is_source") ? mate : rival);
  for (const other of [rival, mate]) prepare(battle, other, way, "target", self);
  if (giver && halo?.condition) afflict(battle, giver, halo.condition, { ...LASTING, source: giver.id });
  joinFight(battle, creatures);
  const place = ({ id }: { id: string }) => creatures.findIndex((creature) => creature.id === id);
  fight.order.sort((a, b) => place(a) - place(b));
  beginFirstTurn(battle);

  // What the opening of the fight has caused would have worn off in time, or been spent.
  tire(battle, self, way, "self");
  for (const { who, condition } of shunned(way, "has_condition")) {
    endConditions(battle, who === "self" ? self : rival, ({ id }) => id === condition);
  }
  fight.turn.moved = Math.max(0, ...sought(way, "moved").map(({ tiles }) => tiles));
  fight.turn.attacked = shuns(way, "first_attack");
  const isDown = (who: Who) => seeks(way, "down", who) || seeks(way, "dying", who);
  for (const fallen of [...isDown("self") ? [self] : [], ...isDown("target") ? [mate] : []]) {
    fallen.hp = 0;
    fall(battle, fallen);
  }
  // A foe is never down and alive, so it is left for the next blow to fell.
  if (isDown("target")) rival.hp = 1;
}

export function setStage(content: Content, blocking: Blocking): Stage {
  const { way } = blocking;
  const cast = castFor(content, blocking);
  const fight = emptyFight(1);
  const fixtures = new Map<string, FixtureDef>();
  const events: RulesEvent[] = [];
  let d20s = [AVERAGE_D20];
  const battle: Battle = {
    content,
    board: zonedBoard(content, groundFor(content, way, cast, fixtures), fight),
    creatures: cast.creatures,
    fight,
    forgiving: false,
    roll: (sides) => sides !== 20 ? Math.min(sides, SMALL_FACE) : d20s.length > 1 ? d20s.shift()! : d20s[0]!,
    emit: (event) => events.push(event),
    admit: (creature) => cast.creatures.push(creature),
    setFixture: ({ x, y }, id) =>
      id === undefined ? fixtures.delete(`${x},${y}`) : fixtures.set(`${x},${y}`, entry(content.fixtures, id)),
  };
  open(battle, cast, blocking);
  return { ...cast, battle, way, events, load: (faces) => d20s = [...faces] };
}
