/** What the picture shows, as lists. It is made from the view and the public terrain alone. */
import type { CreatureView, Game, Point, View } from "@theriapolis/core";
import { type Body, contains, distance, length, samePoint } from "../../core/math/grid.ts";
import { maskHas } from "../../core/math/sight.ts";
import { listGoods } from "../../core/play/narrate/goods.ts";
import type { Look } from "../../core/rules/content.ts";
import type { Side } from "../../core/rules/creature.ts";
import { capitalised, plural } from "../../core/rules/words.ts";
import { bearing } from "../../core/society/knowledge/words.ts";
import type { FixtureDef } from "../../core/world/tiles/content.ts";
import { grown } from "../../core/world/tiles/plot.ts";
import type { Ground } from "../../core/world/ground/ground.ts";
import type { Landmark } from "../render/overlay/places.ts";
import { FEATURES } from "./features/features.ts";
import { vitals } from "./intent.ts";

export interface Sight {
  readonly name: string;
  readonly at: Body;
  /** Such as "4 tiles north-east". */
  readonly way: string;
  readonly state: readonly string[];
  readonly icon: string;
  readonly creature?: { readonly id: string; readonly look: Look; readonly side: Side };
}

export interface SightGroup {
  readonly heading: "Foes" | "People" | "Exits" | "Things" | "Allies" | "Places";
  /** Nearest first. */
  readonly sights: readonly Sight[];
}

type Land = Pick<Game, "ground" | "content">;
type Unplaced = Omit<Sight, "way">;

const DOWN = { dying: "Dying", stable: "Knocked out", dead: "Dead" };

function stateOf(creature: CreatureView): string[] {
  const { name, title, side, life, doing, ac, badges } = creature;
  const health = life.state === "up" ? [`${vitals(creature)} HP`, `AC ${ac}`] : [DOWN[life.state]];
  const manner = side === "neutral" ? [...name === title ? [] : [title], capitalised(doing ?? "peaceful")] : health;
  return [...manner, ...badges.map(({ name }) => name)];
}

function creaturesOf({ creatures, fight, hero }: View, wanted: Side): Unplaced[] {
  // In a fight a member may be their own target.
  return creatures.filter(({ id, side, life }) => side === wanted && life.state !== "dead" && (fight || id !== hero.id))
    .map((creature) => {
      const { id, name, at, look, side } = creature;
      return { name, at, icon: look.icon, state: stateOf(creature), creature: { id, look, side } };
    });
}

/** Each as its tooltip has it. */
function tipped(view: View, icon: string, tiles: readonly Point[] = []): Unplaced[] {
  return tiles.flatMap(({ x, y }) => {
    const [tip] = FEATURES.flatMap(({ tipAt }) => tipAt?.(view, { x, y }) ?? []);
    return tip ? [{ name: tip.title, at: { x, y }, icon, state: tip.lines?.slice(0, 1) ?? [] }] : [];
  });
}

function fixturesInSight(ground: Ground, { sight }: View): { at: Point; fixture: FixtureDef }[] {
  const found = [];
  for (let y = sight.y; y < sight.y + sight.height; y++) {
    for (let x = sight.x; x < sight.x + sight.width; x++) {
      const fixture = maskHas(sight, x, y) && ground.fixtureAt(x, y);
      if (fixture) found.push({ at: { x, y }, fixture });
    }
  }
  return found;
}

function doorAt(ground: Ground, hero: Point, at: Point, { name }: FixtureDef): Unplaced {
  const building = ground.buildingAt(at.x, at.y);
  if (!building) return { name, at, icon: "closed-doors", state: [] };
  const isInside = building.id === ground.buildingAt(hero.x, hero.y)?.id;
  const isInner = contains(grown(building, -1), at.x, at.y);
  const state = isInner ? [] : [isInside ? "The way out" : name];
  return { name: isInside ? name : building.name, at, icon: !isInside && building.icon || "exit-door", state };
}

function exitsAndThings({ ground, content }: Land, view: View): { exits: Unplaced[]; things: Unplaced[] } {
  const { hero, piles, delve: { floor, mouths }, traps, crafts, papers } = view;
  const fixtures = fixturesInSight(ground, view);
  const stations = [...content.stations.values()];
  const nearest = (tiles: readonly Point[]) => tiles.reduce((a, b) => length(hero.at, b) < length(hero.at, a) ? b : a);
  const exits = [
    ...tipped(view, "cave-entrance", mouths),
    ...tipped(view, "stairs", floor?.stairs),
    ...tipped(view, "padlock", floor?.locks),
    ...tipped(view, "mountain-climbing", floor?.climbs),
    ...fixtures.filter(({ fixture }) => fixture.look === "door")
      .map(({ at, fixture }) => doorAt(ground, hero.at, at, fixture)),
  ];
  const things = [
    ...piles.map(({ at, body, goods }) => ({
      name: body ? `Body of ${body}` : "On the ground",
      at,
      icon: "swap-bag",
      state: [listGoods(goods)],
    })),
    ...tipped(view, "locked-chest", floor?.caches),
    ...tipped(view, "stone-tablet", floor?.inscriptions),
    ...tipped(view, "skull-crossed-bones", floor?.hazards.map(({ tiles }) => nearest(tiles))),
    ...traps.known.flatMap(({ at, icon }) => tipped(view, icon, [at])),
    ...tipped(view, "papers", papers.glints),
    ...crafts.nodes.flatMap(({ at, def }) => tipped(view, def.icon, [at])),
    ...fixtures.flatMap(({ at, fixture: { id, name, look } }) => {
      const icon = look === "notice_board" ? "scroll-unfurled" : stations.find((it) => it.fixtures.includes(id))?.icon;
      return icon ? [{ name, at, icon, state: [] }] : [];
    }),
  ];
  return { exits, things };
}

function grouped(heading: SightGroup["heading"], unplaced: readonly Unplaced[], from: Body): SightGroup[] {
  const gap = ({ at }: Unplaced) => distance(from, at);
  const sights = unplaced.toSorted((a, b) => gap(a) - gap(b) || length(from, a.at) - length(from, b.at)).map((one) => ({
    ...one,
    name: capitalised(one.name),
    way: gap(one) === 0 ? "here" : `${plural(gap(one), "tile")} ${bearing(from, one.at)}`,
  }));
  return sights.length > 0 ? [{ heading, sights }] : [];
}

/**
 * Reckoned from the member whose turn it is, or else the hero. `spots` are the tiles of any scenery that the choice in
 * hand works on.
 */
export function sightsOnGround(land: Land, view: View, spots: readonly Point[] = []): SightGroup[] {
  const from = (view.fight?.active ?? view.hero).at;
  const { exits, things } = exitsAndThings(land, view);
  const scenery = spots.filter((spot) => !things.some(({ at }) => samePoint(at, spot)))
    .map((at) => ({ name: land.ground.fixtureAt(at.x, at.y)?.name ?? "Ground", at, icon: "barrel", state: [] }));
  return [
    ...grouped("Foes", creaturesOf(view, "hostile"), from),
    ...grouped("People", creaturesOf(view, "neutral"), from),
    ...grouped("Allies", creaturesOf(view, "party"), from),
    ...grouped("Exits", exits, from),
    ...grouped("Things", [...scenery, ...things], from),
  ];
}

/** The map's towns, found and rumoured sites, and the player's own notes. */
export function sightsOnMap({ hero: { at: from }, roads }: View, landmarks: readonly Landmark[]): SightGroup[] {
  const places = [
    ...landmarks.map(({ x, y, name, description, style }) => (
      { name, at: { x, y }, icon: style.icon ?? "position-marker", state: [description] }
    )),
    ...roads.notes.map(({ at, text, icon }) => ({ name: text, at, icon, state: ["Your note"] })),
  ];
  return grouped("Places", places, from);
}
