/** Who is in a scene, and where. The hero faces east, with a rival before it and a mate to the north. */
import { distance, type Point } from "../../../core/math/grid.ts";
import type { Character } from "../../../core/rules/character/character.ts";
import type { RulesContent } from "../../../core/rules/content.ts";
import { type Build, type Creature, makeCreature, type Side } from "../../../core/rules/creature.ts";
import type { Aura } from "../../../core/rules/effects/trait.ts";
import { type Role, sheetOf } from "../../../core/rules/sheet.ts";
import { type Size, SIZE_RULES, SIZES } from "../../../core/rules/size.ts";
import { SURFACE } from "../../../core/world/place.ts";
import { seeks, shunned, shuns, sought, type Way } from "./needs.ts";
import { dummyId } from "./props.ts";

/** An aura for the hero to stand in, and who gives it off. */
export interface Halo {
  readonly aura: Aura;
  readonly giver: Character;
  /** The id of the condition that it comes from, if it does. */
  readonly condition?: string;
}

export interface Blocking {
  readonly hero: Character;
  readonly way: Way;
  /** Tiles between the hero and the others. */
  readonly gap: number;
  readonly halo?: Halo;
}

export interface Cast {
  readonly self: Creature;
  readonly rival: Creature;
  readonly mate: Creature;
  readonly giver?: Creature;
  /** In turn order. */
  readonly creatures: Creature[];
}

const USUAL_GAPS = [1, 2, 4];

export function gapsFor(way: Way): number[] {
  const beyond = [...shunned(way, "within"), ...shunned(way, "foes_near", "self").filter(({ count }) => count === 1)];
  const least = Math.max(seeks(way, "concealed") ? 3 : 1, ...beyond.map(({ tiles }) => tiles + 1));
  return [least, ...USUAL_GAPS.filter((gap) => gap > least)];
}

function dummy(size: Size, role?: Role): Build {
  return { kind: "template", template: dummyId(size, role) };
}

function rivalSize(way: Way, own: Size): Size {
  const lead = shuns(way, "can_manhandle") ? 2 : seeks(way, "target_larger") ? 1 : 0;
  return lead === 0 ? "small" : SIZES.find((size) => SIZE_RULES[size].bulk >= SIZE_RULES[own].bulk + lead) ?? "huge";
}

function placeOf({ aura }: Halo, way: Way): "mate" | "rival" | "onlooker" {
  return aura.affects === "allies" ? "mate" : seeks(way, "target_is_source") ? "rival" : "onlooker";
}

/** The nearest come first, and none is due north or east, where the mate and the rival may be pushed. */
function freeTilesNear({ at }: Creature, creatures: readonly Creature[]): Point[] {
  const offsets = [-3, -2, -1, 0, 1, 2, 3];
  return offsets.flatMap((dy) => offsets.map((dx) => ({ x: at.x + dx, y: at.y + dy })))
    .filter(({ x, y }) => !(y === 0 && x > 0) && !(x === 0 && y < 0))
    .filter((tile) => creatures.every((other) => distance(other.at, tile) > 0))
    .sort((a, b) => distance(at, a) - distance(at, b));
}

export function castFor(content: RulesContent, { hero, way, gap, halo }: Blocking): Cast {
  const creatures: Creature[] = [];
  const { size } = sheetOf(content, hero);
  const { span } = SIZE_RULES[size];

  function enter(id: string, side: Side, build: Build, { x, y }: Point): Creature {
    const at = { x, y, level: SURFACE, span: SIZE_RULES[sheetOf(content, build).size].span };
    const creature = makeCreature(content, { id, name: id, group: side, side, build, at });
    creatures.push(creature);
    return creature;
  }

  function gather(side: Side, round: Creature, count: number): void {
    for (const tile of freeTilesNear(round, creatures).slice(0, count)) {
      enter(`extra_${creatures.length}`, side, dummy("medium"), tile);
    }
  }

  const role = sought(way, "is", "target")[0]?.role;
  const giverIs = halo && placeOf(halo, way);
  const giving = (id: string) => id === giverIs ? halo?.giver : undefined;
  const apart = shunned(way, "allies_near").filter(({ count }) => count === 1).map(({ tiles }) => tiles + 1);
  const near = Math.min(gap, halo?.aura.radius ?? gap);
  const mateGap = Math.max(near, shuns(way, "ally_beside_target") ? 2 : 1, ...apart);

  const self = enter("hero", "party", hero, { x: 1 - span, y: 0 });
  const rival = enter("rival", "hostile", giving("rival") ?? dummy(rivalSize(way, size), role), { x: gap, y: 0 });
  const mate = enter("mate", "party", giving("mate") ?? dummy("medium", role), { x: 0, y: -mateGap });
  mate.at = { ...mate.at, y: mate.at.y + 1 - mate.at.span };
  const onlooker = giving("onlooker");
  if (onlooker) enter("onlooker", "hostile", onlooker, { x: 0, y: span - 1 + near });

  for (const { who, count } of sought(way, "foes_near")) gather("hostile", who === "self" ? self : rival, count);
  for (const { who, count } of sought(way, "allies_near")) gather("party", who === "self" ? self : rival, count);
  if (seeks(way, "ally_beside_target")) gather("party", rival, 1);
  return { self, rival, mate, giver: creatures.find(({ id }) => id === giverIs), creatures };
}
