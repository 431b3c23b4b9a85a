import { type Body, distance, type Point } from "../../math/grid.ts";
import type { Reach } from "../../math/path.ts";
import { activeCombatant, activeCreature } from "../combat/fight.ts";
import { movementLeft, reachOf } from "../combat/movement.ts";
import { isWithin, provocations, threatsTo } from "../combat/opportunity_attack.ts";
import { isHarmful } from "../combat/zones.ts";
import type { Creature } from "../creature.ts";
import { footingAt, isSqueezing } from "../footing.ts";
import { type Battle, canSee } from "../scene.ts";
import { notices, standingFoes } from "../senses.ts";
import { sheetOf } from "../sheet.ts";
import { type Temperament, temperamentOf } from "./behaviours.ts";

/** Places are weighed in shares of the creature's own health. */
const PERIL = { harmfulGround: 0.3, opportunityAttack: 0.15, besideFoe: 0.1, squeezing: 0.1, perStep: 0.001 };
const COMFORT = { cover: 0.03, perTileOfGap: 0.008 };
/** A shy creature wants no more room than this. */
const ROOM_ENOUGH = 6;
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
  readonly self: Creature;
  readonly temperament: Temperament;
  /** Those in sight, nearest first. */
  readonly foes: readonly Creature[];
  #reach: Reach | undefined;
  readonly #ranked: Partial<Record<"close" | "apart", Body[]>> = {};

  constructor(readonly battle: Battle) {
    const self = this.self = activeCreature(battle);
    this.temperament = temperamentOf(battle, self);
    this.foes = standingFoes(battle, self).filter((foe) => notices(battle, self, foe))
      .sort((a, b) => distance(self.at, a.at) - distance(self.at, b.at));
  }

  get reach(): Reach {
    return this.#reach ??= reachOf(this.battle, this.self);
  }

  get here(): Stand {
    return { path: [], self: this.self, risk: 0 };
  }

  /** Whether a guard would go to a tile. */
  allows(tile: Point): boolean {
    const { leash } = this.temperament;
    return leash === undefined || distance(activeCombatant(this.battle.fight).post, tile) <= leash;
  }

  /** Every place within this turn's walk, best first. `apart` ranks them for someone who would rather not be touched. */
  places(style: "close" | "apart"): readonly Body[] {
    return this.#ranked[style] ??= this.#rank(style === "apart");
  }

  standAt(tile: Point): Stand {
    const { battle, self } = this;
    const path = this.reach.pathTo(tile)!;
    if (path.length === 0) return this.here;
    const moved = { ...self, at: footingAt(battle, self, tile) };
    const burns = (at: Point) => isHarmful(battle, { x: at.x, y: at.y, span: moved.at.span });
    const peril = PERIL.opportunityAttack * provocations(battle, self, path).length +
      PERIL.harmfulGround * (Number(path.some(burns)) + Number(burns(tile)) - Number(burns(self.at))) +
      (isSqueezing(battle, moved) ? PERIL.squeezing : 0);
    return { path, self: moved, risk: peril * sheetOf(battle.content, self.build).maxHp };
  }

  /** The best place from which something is in sight and within so many tiles. */
  standFor(target: Body, range: number, style: "close" | "apart"): Stand | undefined {
    const { battle, self } = this;
    const serves = (body: Body) => distance(body, target) <= range && canSee(battle.board, body, target);
    const gap = distance(self.at, target);
    const movement = movementLeft(battle, self);
    const content = movement === 0 || style === "close" && !isHarmful(battle, self.at);
    if (content && serves(self.at)) return this.here;
    if (movement === 0 || gap > range + movement) return undefined;
    let tries = 0;
    for (const place of this.places(style)) {
      if (distance(place, target) > range) continue;
      if (++tries > MOST_STANDS) break;
      const stand = serves(place) ? this.standAt(place) : undefined;
      if (stand && serves(stand.self.at)) return stand;
    }
    return serves(self.at) ? this.here : undefined;
  }

  #rank(apart: boolean): Body[] {
    const { battle, self, foes, reach } = this;
    const { span } = self.at;
    const engaging = threatsTo(battle, self).filter((threat) => isWithin(threat, self.at));
    const scored = reach.tiles().filter((tile, i) => i === 0 || this.allows(tile)).map(({ x, y }) => {
      const place = { x, y, span };
      let score = -PERIL.perStep * reach.costTo(place);
      for (const threat of engaging) if (!isWithin(threat, place)) score -= PERIL.opportunityAttack;
      if (isHarmful(battle, place)) score -= PERIL.harmfulGround;
      if (apart && foes[0]) score += this.#comfort(place, foes[0]);
      return { place, score };
    });
    return scored.sort((a, b) => b.score - a.score).map(({ place }) => place);
  }

  /** Room, and something to stand behind on the side of the nearest foe. */
  #comfort(place: Body, nearest: Creature): number {
    let gap = ROOM_ENOUGH;
    for (const { at } of this.foes) gap = Math.min(gap, distance(place, at));
    if (gap <= 1) return -PERIL.besideFoe;
    const [dx, dy] = [nearest.at.x - place.x, nearest.at.y - place.y];
    const towards = (along: number, other: number) => 2 * Math.abs(along) >= Math.abs(other) ? Math.sign(along) : 0;
    const shelter = this.battle.board.fixtureAt(place.x + towards(dx, dy), place.y + towards(dy, dx))?.cover;
    return COMFORT.perTileOfGap * gap + (shelter ? COMFORT.cover : 0);
  }
}
