/**
 * A fight drawn as a map, with scripted dice.
 *
 * ```ts
 * const fight = arena("A.#b", { A: { powers: ["jolt"] }, b: { hp: 3 } }, {
 *   powers: { jolt: { range: 6, effects: [{ type: "damage", dice: "1d6", damage_type: "lightning" }] } },
 * });
 * ```
 *
 * `.` is open, `,` is slow, `#` is a wall and `~` is deep water, as is everything off the map. `=` gives half cover and
 * `T` three-quarter cover: they block the way but not the view. `0` is a barrel, `*` a brazier and `+` a door. Any
 * other letter is a creature with that id: capitals are the party and small letters are hostile. A letter drawn 2x2 is
 * Large and 3x3 Huge. Turns go in alphabetical order, and the first has begun.
 */
import { assert, assertEquals } from "@std/assert";
import { type Dice, parseDice } from "../../core/math/dice.ts";
import { distance, type Point } from "../../core/math/grid.ts";
import { entry } from "../../core/math/table.ts";
import { takeTurn } from "../../core/rules/ai/take_turn.ts";
import { type Action, checkAction } from "../../core/rules/combat/actions.ts";
import { type AttackOdds, attackOdds } from "../../core/rules/combat/attack_odds.ts";
import { activeCreature, combatantFor, emptyFight } from "../../core/rules/combat/fight.ts";
import { beginFirstTurn } from "../../core/rules/combat/turns.ts";
import { zonedBoard } from "../../core/rules/combat/zones.ts";
import { afflict } from "../../core/rules/conditions/lifecycle.ts";
import type { Character } from "../../core/rules/character/character.ts";
import { type Creature, makeCreature } from "../../core/rules/creature.ts";
import type { RulesEvent } from "../../core/rules/events.ts";
import type { Aim } from "../../core/rules/powers/aim.ts";
import { isRefusal } from "../../core/rules/refusal.ts";
import { type Battle, type Board, creatureIn } from "../../core/rules/scene.ts";
import { type Attack, sheetOf } from "../../core/rules/sheet.ts";
import type { FixtureDef } from "../../core/world/tiles/content.ts";
import { SURFACE } from "../../core/world/place.ts";
import { content } from "./content.ts";
import { present } from "./present.ts";
import { type Extras, type Fields, gambitsOf, rulesWith } from "./rules.ts";

export { BOW, SWORD } from "./rules.ts";

export function dice(notation: string): Dice {
  return present(parseDice(notation), `"${notation}" is not dice.`);
}

/**
 * The fields, as in a pack, in which a creature differs from the plain one: 20 HP, AC 14, 30 ft, every score 10, and a
 * sword at +4 for 1d8+3. The fields named here are not a template's.
 */
export interface Role extends Fields {
  /** It is this character, or this loaded template, in place of the plain one. */
  readonly is?: Character | string;
  /** It starts with this many HP left. */
  readonly left?: number;
  readonly conditions?: readonly string[];
  readonly gambits?: readonly Fields[];
  readonly bag?: Readonly<Record<string, number>>;
}

/** Entries of the test's own, and how the fight is set. */
export interface Setup extends Extras {
  readonly forgiving?: boolean;
  /** Further marks on the map, and the fixtures that they stand for. */
  readonly marks?: Readonly<Record<string, string>>;
  /** The dice for whatever happens as the first turn begins. */
  readonly opening?: readonly number[];
}

/** The part of a role that gives it one trait, named "Knack", with these modifiers. */
export function knack(...modifiers: Fields[]): Role {
  return { traits: modifiers.length > 0 ? [{ id: "knack", name: "Knack", modifiers }] : [] };
}

/** The part of a role that gives it one trait, named "Reflex", with these triggers. */
export function reflex(...triggers: Fields[]): Role {
  return { traits: [{ id: "reflex", name: "Reflex", triggers }] };
}

export interface Arena {
  readonly battle: Battle;
  who(id: string): Creature;
  /** The id of the creature whose turn it is. */
  active(): string;
  /** Runs anything on exactly these dice, in order, and returns what it reported. */
  rolling(faces: readonly number[], deed: () => void): RulesEvent[];
  /** The active creature does something that must be allowed. */
  act(action: Action, ...faces: number[]): RulesEvent[];
  /** The active creature uses its first attack. */
  attack(target: string, ...faces: number[]): RulesEvent[];
  /** The active creature uses a power on a creature or a tile. */
  use(power: string, aim?: string | Point, ...faces: number[]): RulesEvent[];
  move(x: number, y: number, ...faces: number[]): RulesEvent[];
  endTurn(...faces: number[]): RulesEvent[];
  /** The AI plays the active creature's whole turn. */
  think(...faces: number[]): RulesEvent[];
  whyNot(action: Action): string | undefined;
  /** The action for the active creature's first attack. */
  strike(target: string): Action;
  odds(target: string): AttackOdds;
  /** The ids of the conditions on a creature. */
  conditions(id: string): string[];
  /** The rows of the map as it now stands, without the dead. */
  picture(): string[];
}

/** The action for a power, aimed at a creature or a tile. */
export function power(id: string, at?: string | Point): Action {
  const aim: Aim = typeof at === "string" ? { target: at } : { at };
  return { type: "power", power: id, ...aim };
}

/** The DC of a save against a condition that a creature starts with. */
export const STARTING_DC = 12;

const MARKS: Readonly<Record<string, string>> = {
  "#": "stone_wall",
  "=": "low_cover",
  T: "high_cover",
  0: "barrel",
  "*": "brazier",
  "+": "door",
};

function fixtureNamed(id: string): FixtureDef {
  const cover = id === "low_cover" ? "half" : id === "high_cover" ? "three_quarters" : undefined;
  return cover ? { ...entry(content.fixtures, "barrel"), id, cover } : entry(content.fixtures, id);
}

function tilesByLetter(rows: readonly string[], scenery: string): [string, Point[]][] {
  const marks = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x, y })));
  return [...Map.groupBy(marks.filter(({ mark }) => !scenery.includes(mark)), ({ mark }) => mark)]
    .sort(([a], [b]) => a.localeCompare(b, "en"));
}

function templateId(letter: string): string {
  return `role_${letter.charCodeAt(0)}`;
}

export function arena(map: string, roles: Readonly<Record<string, Role>> = {}, setup: Setup = {}): Arena {
  const rows = map.trim().split(/\s+/);
  const marks = { ...MARKS, ...setup.marks };
  const scenery = ".,~" + Object.keys(marks).join("");
  const markAt = (x: number, y: number) => rows[y]?.[x] ?? "~";
  const fixtures = rows.map((row) => [...row].map((mark) => marks[mark] ? fixtureNamed(marks[mark]) : undefined));
  const ground: Board = {
    fixtureAt: (x, y) => fixtures[y]?.[x],
    isOpaque: (x, y) => fixtures[y]?.[x]?.opaque ?? false,
    passageAt: (x, y) =>
      fixtures[y]?.[x]?.passage ?? (markAt(x, y) === "~" ? "blocked" : markAt(x, y) === "," ? "slow" : "free"),
  };

  const cast = tilesByLetter(rows, scenery);
  const templates = cast.map(([id, { length }]) => {
    const { is: _is, left: _left, conditions: _conditions, gambits: _gambits, bag: _bag, ...fields } = roles[id] ?? {};
    return [templateId(id), { name: id, size: length === 1 ? "medium" : length === 4 ? "large" : "huge", ...fields }];
  });
  const rules = rulesWith({ ...setup, npc_templates: { ...setup.npc_templates, ...Object.fromEntries(templates) } });

  function creatureOf([id, tiles]: [string, Point[]]): Creature {
    const { is = templateId(id), left, gambits = [], bag = {} } = roles[id] ?? {};
    const build = typeof is === "string" ? { kind: "template", template: is } as const : is;
    const side = id === id.toUpperCase() ? "party" : sheetOf(rules, build).template?.allegiance ?? "hostile";
    const at = { x: tiles[0]!.x, y: tiles[0]!.y, level: SURFACE, span: Math.sqrt(tiles.length) };
    const creature = makeCreature(rules, { id, name: id, group: side, side, build, at });
    creature.hp = left ?? creature.hp;
    creature.bag.push(...Object.entries(bag).map(([item, count]) => ({ item, count })));
    if (roles[id]?.gambits) creature.tactics = { automatic: true, gambits: gambitsOf(gambits), withheld: [] };
    return creature;
  }

  const creatures = cast.map(creatureOf);
  const fight = emptyFight(1);
  const events: RulesEvent[] = [];
  let script: number[] = [];
  const battle: Battle = {
    content: rules,
    board: zonedBoard(rules, ground, fight),
    creatures,
    fight,
    forgiving: setup.forgiving ?? false,
    emit: (event) => events.push(event),
    admit: (creature) => creatures.push(creature),
    setFixture: ({ x, y }, id) => fixtures[y]![x] = id === undefined ? undefined : fixtureNamed(id),
    roll(sides) {
      const face = present(script.shift(), `A d${sides} was rolled that is not in the script.`);
      assert(face <= sides, `A d${sides} cannot show ${face}.`);
      return face;
    },
  };
  const fighters = creatures.filter(({ side }) => side !== "neutral");
  fight.order.push(...fighters.map((creature, place) => combatantFor(creature, 20 - place)));
  for (const creature of creatures) {
    const cause = { source: creature.id, dc: STARTING_DC, bound: false, until: "their_turn_end" } as const;
    for (const id of roles[creature.id]?.conditions ?? []) afflict(battle, creature, id, cause);
  }
  rolling(setup.opening ?? [], () => beginFirstTurn(battle));

  function who(id: string): Creature {
    return present(creatureIn(battle, id), `There is no ${id} on the map.`);
  }

  function rolling(faces: readonly number[], deed: () => void): RulesEvent[] {
    const before = events.length;
    script = [...faces];
    deed();
    assertEquals(script, [], "Some dice were never rolled.");
    return events.slice(before);
  }

  function act(action: Action, ...faces: number[]): RulesEvent[] {
    const checked = checkAction(battle, action);
    if (isRefusal(checked)) throw new Error(`${action.type} was refused: ${checked.refused}`);
    return rolling(faces, checked);
  }

  /** A summoned creature is shown as `&`, and a fixture that has no mark as `?`. */
  function shown(x: number, y: number): string {
    const standing = creatures.find(({ at, life }) => life.state !== "dead" && distance(at, { x, y }) === 0);
    if (standing) return standing.summoned ? "&" : standing.id;
    const fixture = ground.fixtureAt(x, y);
    if (fixture) return Object.keys(marks).find((mark) => marks[mark] === fixture.id) ?? "?";
    return ",~".includes(markAt(x, y)) ? markAt(x, y) : ".";
  }

  const firstAttack = (): Attack => sheetOf(rules, activeCreature(battle).build).attacks[0]!;
  const strike = (target: string): Action => ({ type: "attack", attack: firstAttack().id, target });
  return {
    battle,
    who,
    rolling,
    act,
    strike,
    active: () => activeCreature(battle).id,
    attack: (target, ...faces) => act(strike(target), ...faces),
    use: (id, aim, ...faces) => act(power(id, aim), ...faces),
    move: (x, y, ...faces) => act({ type: "move", to: { x, y } }, ...faces),
    endTurn: (...faces) => act({ type: "end_turn" }, ...faces),
    think: (...faces) => rolling(faces, () => takeTurn(battle)),
    odds: (target) => attackOdds(battle, activeCreature(battle), firstAttack(), who(target)),
    conditions: (id) => who(id).conditions.map(({ id }) => id),
    picture: () => rows.map((row, y) => [...row].map((_, x) => shown(x, y)).join("")),
    whyNot(action) {
      const checked = checkAction(battle, action);
      return isRefusal(checked) ? checked.refused : undefined;
    },
  };
}
