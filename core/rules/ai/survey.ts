import { sum } from "../../math/dice.ts";
import { type Body, distance, gapBetween, type Point } from "../../math/grid.ts";
import type { Reach } from "../../math/path.ts";
import { entry } from "../../math/table.ts";
import { isUnderground } from "../../world/underground.ts";
import { worthOf } from "../combat/attack_odds.ts";
import { coverBetween } from "../combat/cover.ts";
import { isInDoorway } from "../combat/doorways.ts";
import { activeCombatant, activeCreature } from "../combat/fight.ts";
import { movementLeft, reachOf } from "../combat/movement.ts";
import { isWithin, provocations, type Threat, threatsTo } from "../combat/opportunity_attack.ts";
import { supposing } from "../combat/supposing.ts";
import { isInZone, type Zone } from "../combat/zones.ts";
import { areAllies, type Creature, isUp } from "../creature.ts";
import { castingAt, worthOfEffects } from "../effects/casting.ts";
import { footingAt } from "../footing.ts";
import { nearestStep } from "../powers/areas.ts";
import type { PowerDef } from "../powers/power.ts";
import { ownPowers } from "../powers/use_power.ts";
import { type Battle, canSee } from "../scene.ts";
import { asKnownTo, notices, standingFoes } from "../senses.ts";
import { healthOf, type Temperament, temperamentOf } from "./behaviours.ts";

/** How places rank against each other. */
const PERIL = { harmfulGround: 0.3, opportunityAttack: 0.15, inTheWay: 0.12, besideFoe: 0.1, perStep: 0.001 };
const COMFORT = { half: 0.03, three_quarters: 0.05, perTileOfGap: 0.008 };
/** A shy creature wants no more room than this. */
const ROOM_ENOUGH = 6;
/** It keeps its distance from so many of the nearest foes. */
const MOST_AVOIDED = 6;
/** How many places are tried for a line to one target. */
const MOST_STANDS = 24;

/** Somewhere to act from, and the creature as it would be there. */
export interface Stand {
  readonly path: readonly Point[];
  readonly self: Creature;
  /** What getting there is likely to cost, in hit points. Below 0 when it leaves a worse place. */
  readonly risk: number;
}

/** What the active creature makes of the field, from what it perceives. Each part is worked out when first needed. */
export class Survey {
  /** The fight without the foes that its side has lost track of. It is for planning, and never to act on. */
  readonly battle: Battle;
  readonly self: Creature;
  readonly temperament: Temperament;
  /** Those in sight, nearest first. */
  readonly foes: readonly Creature[];
  /** Once set, it stands only where it is. */
  rooted = false;
  #reach: Reach | undefined;
  #powers: readonly PowerDef[] | undefined;
  #engaging: readonly Threat[] | undefined;
  #hazards: readonly { zone: Zone; harm: number }[] | undefined;
  readonly #ranked: Partial<Record<"close" | "apart", Body[]>> = {};
  readonly #stands = new Map<Point, Stand>();

  constructor(battle: Battle) {
    const self = this.self = activeCreature(battle);
    this.temperament = temperamentOf(battle, self);
    const all = standingFoes(battle, self);
    const seen = all.filter((foe) => notices(battle, self, foe));
    this.foes = seen.length > 1 ? seen.sort((a, b) => distance(self.at, a.at) - distance(self.at, b.at)) : seen;
    this.battle = seen.length === all.length ? battle : asKnownTo(battle, self);
  }

  get reach(): Reach {
    return this.#reach ??= reachOf(this.battle, this.self);
  }

  /** Its own, whether or not they are ready. */
  get powers(): readonly PowerDef[] {
    return this.#powers ??= ownPowers(this.battle.content, this.self);
  }

  /** The foes that would strike at it if it walked off. */
  get engaging(): readonly Threat[] {
    return this.#engaging ??= threatsTo(this.battle, this.self).filter((threat) => isWithin(threat, this.self.at));
  }

  /** Whether it is better off where it is. No comfort is worth a parting blow, though getting out of a fire may be. */
  get isPinned(): boolean {
    return this.engaging.length > 0 && this.harmAt(this.self.at) === 0;
  }

  get here(): Stand {
    return { path: [], self: this.self, risk: 0 };
  }

  /** Whether a guard would go to a tile. */
  allows(tile: Body): boolean {
    const { battle, self, temperament: { leash } } = this;
    if (leash === undefined || distance(activeCombatant(battle.fight).post, tile) <= leash) return true;
    return healthOf(battle, self) < 1 && battle.fight.round - battle.fight.lastBlood <= 1;
  }

  /** Whether a member would shut its friends out of the fight by standing somewhere. Foes are glad to hold a door. */
  isInTheWay(tile: Point): boolean {
    const { battle, self } = this;
    return self.side === "party" && isInDoorway(battle.board, tile) &&
      battle.creatures.some((other) => areAllies(self, other) && isUp(other));
  }

  /** What the ground of a place would do to it, in hit points. Fire is nothing to whoever cannot burn. */
  harmAt({ x, y }: Point): number {
    const { battle, self } = this;
    if (battle.fight.zones.length === 0) return 0;
    this.#hazards ??= battle.fight.zones.map((zone) => {
      const { name, effects } = entry(battle.content.zones, zone.id);
      return { zone, harm: -worthOfEffects(effects, castingAt(battle, self, name, self), [self]) };
    });
    const body = { x, y, span: self.at.span };
    let worst = 0;
    for (const { zone, harm } of this.#hazards) if (harm > worst && isInZone(zone, body)) worst = harm;
    return worst;
  }

  /** Every place within this turn's walk, best first. `apart` ranks them for someone who would rather not be touched. */
  places(style: "close" | "apart"): readonly Body[] {
    return this.#ranked[style] ??= this.#rank(style === "apart");
  }

  /** One place may be weighed for every power against every foe. */
  standAt(place: Point): Stand {
    return this.#stands.get(place) ?? this.#stands.set(place, this.#walkTo(place)).get(place)!;
  }

  #walkTo(tile: Point): Stand {
    const { battle, self } = this;
    const path = this.reach.pathTo(tile)!;
    if (path.length === 0) return this.here;
    const moved = { ...self, at: footingAt(battle, self, tile) };
    const blows = provocations(battle, self, path).map(({ foe, attack }) => worthOf(battle, foe, attack, self));
    const ground = Math.max(...path.map((step) => this.harmAt(step))) + this.harmAt(tile) - this.harmAt(self.at);
    return { path, self: moved, risk: sum(blows) + ground };
  }

  /** The fight as it would be once it had walked to a stand. */
  battleAt({ self, path }: Stand): Battle {
    if (path.length === 0) return this.battle;
    const { fight } = this.battle;
    const turn = { ...fight.turn, moved: fight.turn.moved + path.length };
    return { ...supposing(this.battle, self), fight: { ...fight, turn } };
  }

  /** The best place from which something is in sight and within so many tiles. */
  standFor(target: Body, range: number, style: "close" | "apart"): Stand | undefined {
    const { battle, self } = this;
    const serves = (body: Body) => distance(body, target) <= range && canSee(battle.board, body, target);
    const gap = distance(self.at, target);
    const movement = this.rooted ? 0 : movementLeft(battle, self);
    const content = movement === 0 || (style === "close" ? this.harmAt(self.at) === 0 : this.isPinned);
    if (content && serves(self.at)) return this.here;
    if (movement === 0 || gap > range + movement) return undefined;
    let tries = 0;
    const { x, y, span = 1 } = target;
    for (const place of this.places(style)) {
      if (gapBetween(place.x - x, place.y - y, self.at.span, span) > range) continue;
      if (++tries > MOST_STANDS) break;
      const stand = serves(place) ? this.standAt(place) : undefined;
      if (stand && serves(stand.self.at)) return stand;
    }
    return serves(self.at) ? this.here : undefined;
  }

  #rank(apart: boolean): Body[] {
    const { battle, self, foes, reach, engaging } = this;
    const { span } = self.at;
    const places = reach.tiles().map(({ x, y }) => ({ x, y, span, score: 0 }))
      .filter((place, i) => i === 0 || this.allows(place));
    // They come nearest first, which may be all that there is to choose by.
    if (!apart && engaging.length + battle.fight.zones.length === 0 && !isUnderground(self.at)) return places;
    const furthest = ROOM_ENOUGH + movementLeft(battle, self);
    const crowding = foes.filter(({ at }) => distance(self.at, at) < furthest).slice(0, MOST_AVOIDED);
    for (const place of places) {
      place.score = -PERIL.perStep * reach.costTo(place);
      for (const threat of engaging) if (!isWithin(threat, place)) place.score -= PERIL.opportunityAttack;
      if (this.harmAt(place) > 0) place.score -= PERIL.harmfulGround;
      if (this.isInTheWay(place)) place.score -= PERIL.inTheWay;
      if (apart && foes[0]) place.score += this.#comfort(place, crowding, foes[0]);
    }
    return places.sort((a, b) => b.score - a.score);
  }

  /** Room, and something to stand behind on the side of the nearest foe. */
  #comfort(place: Body, crowding: readonly Creature[], nearest: Creature): number {
    let gap = ROOM_ENOUGH;
    for (const { at } of crowding) {
      gap = Math.min(gap, gapBetween(place.x - at.x, place.y - at.y, this.self.at.span, at.span));
    }
    if (gap <= 1) return -PERIL.besideFoe;
    const step = nearestStep({ x: nearest.at.x - place.x, y: nearest.at.y - place.y });
    const { board } = this.battle;
    const shelter = board.fixtureAt(place.x + step.x, place.y + step.y)?.cover &&
      coverBetween(board, nearest.at, place);
    return COMFORT.perTileOfGap * gap + (shelter ? COMFORT[shelter] : 0);
  }
}
