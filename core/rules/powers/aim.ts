/** Turns a use and what it is aimed at into those whom it strikes. The preview, the AI and the deed all ask here. */
import { type Body, distance, type Point } from "../../math/grid.ts";
import { areAllies, areFoes, type Creature, isAlive, isUp } from "../creature.ts";
import { whyFutile } from "../effects/casting.ts";
import { describeLimit } from "../effects/describe_predicate.ts";
import { type Casting, includesEffect } from "../effects/effect.ts";
import { holds } from "../effects/predicate.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { canSee, canTouch, creatureIn, type Scene, seesSpot, whyUnseen } from "../scene.ts";
import { asKnownTo, notices } from "../senses.ts";
import { sheetOf } from "../sheet.ts";
import { SIZE_RULES } from "../size.ts";
import { capitalised } from "../words.ts";
import { covers, type Footprint, nearestIn, offsetFrom, tilesIn } from "./areas.ts";
import type { Use } from "./power.ts";

/** A creature's id for the scopes of one ally or foe, and a tile for `tile` and `fixture`. */
export interface Aim {
  readonly target?: string;
  readonly at?: Point;
}

/** These happen at the aim itself, which for a cone or line is only a direction and may be anywhere. */
const NEED_A_SPOT = ["leap", "summon"] as const;

export interface Aimed {
  readonly casting: Casting;
  readonly targets: readonly Creature[];
}

export function rangeOf(scene: Pick<Scene, "content">, self: Creature, { range, area, target }: Use): number {
  if (target === "fixture") return 1;
  if (area && area.shape !== "sphere") return area.size;
  return range === 1 ? SIZE_RULES[sheetOf(scene.content, self.build).size].reach : range;
}

function whyUnreachable(scene: Scene, self: Creature, use: Use, body: Body): Refusal | undefined {
  // With no fight on, members have the time to go to each other.
  if (!scene.fight && use.target !== "tile") return undefined;
  if (distance(self.at, body) > rangeOf(scene, self, use)) {
    return refuse(use.range > 1 ? "Out of range." : "Out of reach.");
  }
  const sees = use.target === "tile" ? seesSpot : canSee;
  return sees(scene.board, self.at, body) ? undefined : refuse(whyUnseen(scene.board, self.at, body));
}

function creatureAimedAt(scene: Scene, self: Creature, use: Use, id: string | undefined): Creature | Refusal {
  if (use.target === "ally" && (id ?? self.id) === self.id) return self;
  const target = creatureIn(scene, id ?? "");
  const fits = target && isAlive(target) &&
    (use.target === "foe" ? areFoes(self, target) && notices(scene, self, target) : areAllies(self, target));
  if (!fits) return refuse(use.target === "foe" ? "You see no such foe." : "Choose an ally.");
  return whyUnreachable(scene, self, use, target.at) ?? target;
}

function tileAimedAt(scene: Scene, self: Creature, use: Use, at: Point | undefined): Point | Refusal {
  if (!at || !Number.isInteger(at.x) || !Number.isInteger(at.y)) return refuse("Choose a spot.");
  const tile = { x: at.x, y: at.y };
  if (use.target === "fixture") {
    if (!canTouch(scene.board, self.at, tile)) return refuse("Out of reach.");
    if (!use.fixtures.includes(scene.board.fixtureAt(at.x, at.y)?.id ?? "")) return refuse("It does not work on that.");
    const occupied = scene.creatures.some((creature) => isAlive(creature) && distance(creature.at, tile) === 0);
    return occupied ? refuse("Someone is in the way.") : tile;
  }
  if (!use.area || use.area.shape === "sphere") return whyUnreachable(scene, self, use, tile) ?? tile;
  return distance(self.at, tile) === 0 ? refuse("Choose a direction.") : tile;
}

function footprintOf(self: Creature, { area, target }: Use, aim: Body): Footprint | undefined {
  if (!area) return undefined;
  const from = area.shape === "sphere" || target === "fixture" ? aim : self.at;
  return { shape: area.shape, size: area.size, from, heading: offsetFrom(self.at, aim) };
}

/** Bystanders are never caught, so that no fight turns on them by accident. */
function caughtIn(scene: Scene, self: Creature, { area, target }: Use, footprint: Footprint): Creature[] {
  const affects = (other: Creature) => {
    if (areFoes(self, other)) return area?.affects !== "allies";
    const isSpared = other.id === self.id && target === "self" && area?.affects === "all";
    return other.side === self.side && area?.affects !== "foes" && !isSpared;
  };
  return scene.creatures.filter((other) =>
    isAlive(other) && affects(other) && covers(scene.board, footprint, other.at)
  );
}

function inScope(scene: Scene, self: Creature, use: Use): Creature[] {
  const fits = (other: Creature) =>
    use.target === "all_foes"
      ? areFoes(self, other) && isUp(other) && notices(scene, self, other)
      : areAllies(self, other) && isAlive(other);
  const others = scene.creatures.filter((other) => fits(other) && !whyUnreachable(scene, self, use, other.at));
  return use.target === "party" ? [self, ...others] : others;
}

export function aimUse(scene: Scene, self: Creature, name: string, use: Use, aim: Aim): Aimed | Refusal {
  let targets: Creature[] = [];
  let spot: Body = self.at;
  if (use.target === "self") targets = [self];
  else if (use.target === "ally" || use.target === "other_ally" || use.target === "foe") {
    const target = creatureAimedAt(scene, self, use, aim.target);
    if (isRefusal(target)) return target;
    [targets, spot] = [[target], target.at];
  } else if (use.target === "tile" || use.target === "fixture") {
    const tile = tileAimedAt(scene, self, use, aim.at);
    if (isRefusal(tile)) return tile;
    spot = tile;
  } else {
    targets = inScope(scene, self, use);
    if (targets.length === 0) return refuse("Nobody is in range.");
  }
  // A refusal costs nothing, so it must not tell of a foe whom nobody has seen.
  if (use.requires && !holds(use.requires, { scene: asKnownTo(scene, self), self, target: targets[0] })) {
    return refuse(`${capitalised(describeLimit(use.requires, scene.content))}.`);
  }

  const footprint = footprintOf(self, use, spot);
  if (footprint) targets = caughtIn(scene, self, use, footprint);
  const isDirection = footprint !== undefined && footprint.shape !== "sphere" && use.target === "tile";
  const casting: Casting = {
    scene,
    self,
    by: self,
    name,
    aim: isDirection && NEED_A_SPOT.some((type) => includesEffect(use.effects, type))
      ? nearestIn(scene.board, footprint, spot)
      : spot,
    origin: footprint?.from ?? (use.target === "fixture" ? spot : self.at),
    tiles: footprint && (() => tilesIn(scene.board, footprint)),
    ranged: use.range > 1 || footprint !== undefined,
  };
  return whyFutile(use.effects, casting, targets) ?? { casting, targets };
}
