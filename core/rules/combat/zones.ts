/** Lasting areas, such as fire or fog. */
import { type Body, distance, type Point } from "../../math/grid.ts";
import { entry } from "../../math/table.ts";
import type { Look, RulesContent } from "../content.ts";
import { type Creature, isAlive } from "../creature.ts";
import { castingAt, resolve } from "../effects/casting.ts";
import type { Effect } from "../effects/effect.ts";
import { type Battle, type Board, creatureIn } from "../scene.ts";
import { combatantOf, type Fight } from "./fight.ts";

export interface ZoneDef extends Look {
  readonly id: string;
  readonly name: string;
  readonly slow: boolean;
  readonly obscures: boolean;
  /** They befall whoever enters it or starts a turn in it, once a turn. */
  readonly effects: readonly Effect[];
}

export interface Zone {
  readonly id: string;
  readonly tiles: readonly Point[];
  /** The id of whoever laid it. It loses a round at the end of each of their turns. */
  readonly source: string;
  rounds: number;
  /** Whether it lasts only while its source concentrates. */
  readonly bound: boolean;
}

/** Past this many, the oldest goes out. */
const MAX_ZONES = 12;

const lookups = new WeakMap<Zone, Set<number>>();

function keyOf(x: number, y: number): number {
  return y << 16 ^ x;
}

function lies(zone: Zone, x: number, y: number): boolean {
  let keys = lookups.get(zone);
  if (!keys) lookups.set(zone, keys = new Set(zone.tiles.map((tile) => keyOf(tile.x, tile.y))));
  return keys.has(keyOf(x, y));
}

export function isInZone(zone: Zone, body: Body): boolean {
  return (body.span ?? 1) === 1 ? lies(zone, body.x, body.y) : zone.tiles.some((tile) => distance(tile, body) === 0);
}

export function isHarmful({ content, fight }: Battle, body: Body): boolean {
  return fight.zones.some((zone) => isInZone(zone, body) && entry(content.zones, zone.id).effects.length > 0);
}

/** The ground as a fight's zones leave it, at whatever moment it is asked. */
export function zonedBoard(content: RulesContent, ground: Board, fight: Fight): Board {
  const under = (x: number, y: number, quality: "slow" | "obscures") =>
    fight.zones.length > 0 && fight.zones.some((zone) => lies(zone, x, y) && entry(content.zones, zone.id)[quality]);
  return {
    air: ground.air,
    fixtureAt: (x, y) => ground.fixtureAt(x, y),
    isOpaque: (x, y) => ground.isOpaque(x, y) || under(x, y, "obscures"),
    passageAt(x, y) {
      const passage = ground.passageAt(x, y);
      return passage === "free" && under(x, y, "slow") ? "slow" : passage;
    },
  };
}

export function layZone(battle: Battle, zone: Zone): void {
  const { fight, content } = battle;
  // The turn in which it is laid is not one of its rounds.
  const grace = fight.order[fight.current]?.id === zone.source ? 1 : 0;
  fight.zones = [...fight.zones, { ...zone, rounds: zone.rounds + grace }].slice(-MAX_ZONES);
  battle.emit({ type: "zone_laid", who: zone.source, zone: entry(content.zones, zone.id).name });
}

export function ageZones(fight: Fight, source: string): void {
  if (fight.zones.length > 0) fight.zones = fight.zones.filter((zone) => zone.source !== source || --zone.rounds > 0);
}

export function sufferZones(battle: Battle, self: Creature): void {
  const { fight } = battle;
  for (const zone of fight.zones) {
    const { name, effects } = entry(battle.content.zones, zone.id);
    const marks = combatantOf(fight, self)?.marks;
    const key = `zone/${zone.id}`;
    if (!marks || marks[key] === fight.turns || effects.length === 0 || !isAlive(self) || !isInZone(zone, self.at)) {
      continue;
    }
    marks[key] = fight.turns;
    battle.emit({ type: "triggered", who: self.id, trait: name, reaction: false, zone: true });
    resolve(effects, castingAt(battle, self, name, self, creatureIn(battle, zone.source)), [self]);
  }
}
