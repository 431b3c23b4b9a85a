/**
 * A fight drawn as a map, with scripted dice.
 *
 * ```ts
 * const fight = arena("A.#b", { b: { hp: 3 } });
 * ```
 *
 * `.` is open, `,` is slow, `#` is a wall, `T` is a tree (it blocks the way but not the view) and `~` is deep water, as
 * is everything off the map. Any other letter is a creature with that id: capitals are the party and small letters
 * are hostile. A letter drawn 2x2 is Large and 3x3 Huge. Turns go in alphabetical order, and the first has begun.
 */
import { assert, assertEquals } from "@std/assert";
import { type Dice, parseDice } from "../../core/math/dice.ts";
import { distance, type Point } from "../../core/math/grid.ts";
import { entry } from "../../core/math/table.ts";
import { scoresFrom } from "../../core/rules/abilities.ts";
import { takeTurn } from "../../core/rules/ai/take_turn.ts";
import { type Action, checkAction } from "../../core/rules/combat/actions.ts";
import { type AttackOdds, attackOdds } from "../../core/rules/combat/attack.ts";
import { activeCreature } from "../../core/rules/combat/fight.ts";
import { emptyFight } from "../../core/rules/combat/initiative.ts";
import { beginFirstTurn } from "../../core/rules/combat/turns.ts";
import type { NpcTemplate, TemplateAttack, Trait } from "../../core/rules/content.ts";
import type { Build, Character, Creature } from "../../core/rules/creature.ts";
import type { Modifier } from "../../core/rules/effects/modifier.ts";
import type { RulesEvent } from "../../core/rules/events.ts";
import { isRefusal } from "../../core/rules/refusal.ts";
import { type Battle, type Board, creatureIn } from "../../core/rules/scene.ts";
import { type Attack, sheetOf } from "../../core/rules/sheet.ts";
import { SURFACE } from "../../core/world/place.ts";
import { content } from "./content.ts";
import { present } from "./present.ts";

export function dice(notation: string): Dice {
  return present(parseDice(notation), `"${notation}" is not dice.`);
}

export const SWORD: TemplateAttack = {
  name: "Sword",
  to_hit: 4,
  damage: dice("1d8+3"),
  type: "slashing",
  reach_tiles: 1,
};
export const BOW: TemplateAttack = { ...SWORD, name: "Bow", damage: dice("1d6"), range_tiles: [4, 8] };

/** What a letter is, unless its role says otherwise. */
const PLAIN: Omit<NpcTemplate, "id" | "name" | "size"> = {
  icon: "wolf-head",
  colour: "#000000",
  ability_scores: scoresFrom(() => 10),
  hp: 20,
  ac: 14,
  speed_ft: 30,
  attacks: [SWORD],
  traits: [],
  behavior: "brigand",
  allegiance: "hostile",
  xp_award: 0,
};

/** A character, or how a creature differs from the plain one: 20 HP, AC 14, 30 ft, and a sword at +4 for 1d8+3. */
export type Role = Character | Partial<NpcTemplate>;

/** The part of a role that gives it one trait, named "Knack". */
export function knack(...modifiers: Modifier[]): { traits: Trait[] } {
  return { traits: [{ id: "knack", name: "Knack", modifiers }] };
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
  endTurn(...faces: number[]): RulesEvent[];
  /** The AI plays the active creature's whole turn. */
  think(...faces: number[]): RulesEvent[];
  whyNot(action: Action): string | undefined;
  /** The action for the active creature's first attack. */
  strike(target: string): Action;
  odds(target: string): AttackOdds;
  /** The rows of the map as it now stands, without the dead. */
  picture(): string[];
}

const SCENERY = ".,#T~";
const FIXTURES: Readonly<Record<string, string>> = { "#": "stone_wall", T: "oak" };

function boardOf(markAt: (x: number, y: number) => string): Board {
  return {
    passageAt: (x, y) => "#T~".includes(markAt(x, y)) ? "blocked" : markAt(x, y) === "," ? "slow" : "free",
    isOpaque: (x, y) => markAt(x, y) === "#",
    fixtureAt: (x, y) => content.fixtures.get(FIXTURES[markAt(x, y)] ?? ""),
  };
}

function tilesByLetter(rows: readonly string[]): [string, Point[]][] {
  const marks = rows.flatMap((row, y) => [...row].map((mark, x) => ({ mark, x, y })));
  return [...Map.groupBy(marks.filter(({ mark }) => !SCENERY.includes(mark)), ({ mark }) => mark)]
    .sort(([a], [b]) => a.localeCompare(b, "en"));
}

export function arena(map: string, roles: Readonly<Record<string, Role>> = {}): Arena {
  const rows = map.trim().split(/\s+/);
  const markAt = (x: number, y: number) => rows[y]?.[x] ?? "~";
  const npc_templates = new Map(content.npc_templates);
  const rules = { ...content, npc_templates };

  function cast([id, tiles]: [string, Point[]]): Creature {
    const role = roles[id] ?? {};
    const span = Math.sqrt(tiles.length);
    const size = span === 1 ? "medium" : span === 2 ? "large" : "huge";
    if (!("kind" in role)) npc_templates.set(id, { ...PLAIN, id, name: id, size, ...role });
    const build: Build = "kind" in role ? role : { kind: "template", template: id };
    const side = id === id.toUpperCase() ? "party" : entry(npc_templates, id).allegiance;
    const at = { x: tiles[0]!.x, y: tiles[0]!.y, level: SURFACE, span };
    const hp = sheetOf(rules, build).maxHp;
    return { id, name: id, group: side, side, build, at, hp, life: { state: "up" }, xp: 0, bag: [] };
  }

  const creatures = tilesByLetter(rows).map(cast);
  const events: RulesEvent[] = [];
  let script: number[] = [];
  const battle: Battle = {
    content: rules,
    board: boardOf(markAt),
    creatures,
    fight: emptyFight(1),
    emit: (event) => events.push(event),
    roll(sides) {
      const face = present(script.shift(), `A d${sides} was rolled that is not in the script.`);
      assert(face <= sides, `A d${sides} cannot show ${face}.`);
      return face;
    },
  };
  const fighters = creatures.filter(({ side }) => side !== "neutral");
  battle.fight.order.push(...fighters.map(({ id }, place) => ({ id, initiative: 20 - place, lastSeen: null })));
  beginFirstTurn(battle);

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

  function shown(x: number, y: number): string {
    const standing = creatures.find(({ at, life }) => life.state !== "dead" && distance(at, { x, y }) === 0);
    return standing?.id ?? (SCENERY.includes(markAt(x, y)) ? markAt(x, y) : ".");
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
    endTurn: (...faces) => act({ type: "end_turn" }, ...faces),
    think: (...faces) => rolling(faces, () => takeTurn(battle)),
    odds: (target) => attackOdds(battle, activeCreature(battle), firstAttack(), who(target)),
    picture: () => rows.map((row, y) => [...row].map((_, x) => shown(x, y)).join("")),
    whyNot(action) {
      const checked = checkAction(battle, action);
      return isRefusal(checked) ? checked.refused : undefined;
    },
  };
}
