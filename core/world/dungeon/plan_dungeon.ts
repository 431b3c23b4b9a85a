/** Decides what a dungeon holds, and shares it out among its floors. */
import type { Point } from "../../math/grid.ts";
import { mix, mixText } from "../../math/hash.ts";
import { clamp } from "../../math/scalar.ts";
import { streamKey } from "../../math/seed.ts";
import { entry } from "../../math/table.ts";
import type { Settlement, Site } from "../continent/world.ts";
import type { Land } from "../ground/land.ts";
import { eachTile } from "../tiles/plot.ts";
import { worldTileAt } from "../scale.ts";
import { floorCorner, MAX_FLOORS } from "../underground.ts";
import type { DungeonContent, DungeonDef, DungeonLevelDef, RoomDef, RoomRole } from "./content.ts";
import { startDig } from "./dig.ts";
import type { Dungeon, Floor } from "./dungeon.ts";
import { withKeys, withoutIdleKeys } from "./keys.ts";
import { kindUnder } from "./kinds.ts";
import { levelOfCellar, levelOfSite } from "./levels.ts";
import { type Luck, luckOf } from "./luck.ts";
import { musterBand, musterBoss, xpOf } from "./muster.ts";
import { keepersId, planFloor, prizeId } from "./plan_floor.ts";

const LESSER_ROLES = ["stairhead", "hall", "vault", "secret"] as const;

interface Premises {
  readonly def: DungeonDef;
  readonly tier: DungeonLevelDef;
  readonly name: string;
  readonly mouth: Point;
  /** The chance that a floor has a room of each role. */
  readonly roomOdds: Readonly<Record<typeof LESSER_ROLES[number], number>>;
}

const SITE_ROOM_ODDS = { stairhead: 0.45, hall: 0.9, vault: 0.55, secret: 0.6 };
const CELLAR_ROOM_ODDS = { stairhead: 0, hall: 0, vault: 0, secret: 0.7 };
/** That a vault's key lies on the floor above it. */
const STRAY_KEY_ODDS = 0.4;
const BOSS_ODDS = 0.88;
/** A prize is left to guards without a boss only if they can fill this share of the last fight. */
const LEAST_GUARD = 0.9;
const PATROL_ODDS = 0.8;
/** A cellar's two fights are these shares of an ordinary one, since a hero may come to them alone. */
const CELLAR_STRENGTH = { first: 0.45, last: 0.5 };
/** Each fight's budget is this share of the usual. */
const FIGHT_SPREAD = [0.85, 1.2] as const;

function underSite({ world, content }: Land, site: Site): Premises | undefined {
  const def = kindUnder(world, content, site);
  const tier = levelOfSite(world, content, site);
  const mouth = { x: site.x, y: site.y };
  return def && tier && { def, tier, name: site.name, mouth, roomOdds: SITE_ROOM_ODDS };
}

function underTown({ content, planOf }: Land, town: Settlement, dangerZone: number): Premises | undefined {
  const plan = planOf(town);
  const usual = levelOfCellar(content, dangerZone);
  for (const building of plan.buildings) {
    const def = [...content.dungeons.values()].findLast(({ buildings }) => buildings.includes(building.purpose));
    if (!def || !usual) continue;
    const hatches: Point[] = [];
    eachTile(plan, building, (cell, x, y) => {
      if (plan.fixtureIds[plan.fixture[cell]! - 1] === def.fittings.mouth) hatches.push({ x, y });
    });
    if (!hatches[0]) continue;
    const tier = {
      ...usual,
      fights: 1,
      fight_xp: CELLAR_STRENGTH.first * usual.fight_xp,
      boss_xp: CELLAR_STRENGTH.last * usual.fight_xp,
      loot: { ...usual.loot, prize: usual.loot.hoard },
    };
    const name = `${building.name}'s ${def.name.toLowerCase()}`;
    return { def, tier, name, mouth: hatches[0], roomOdds: CELLAR_ROOM_ODDS };
  }
  return undefined;
}

/** Deals the rooms that suit a dungeon, none twice. A kind of dungeon with no goal of its own borrows one. */
function roomDealer(content: DungeonContent, def: DungeonDef, luck: Luck): (role: RoomRole) => RoomDef[] {
  const all = luck.shuffled([...content.rooms.values()]);
  const deck = new Set(all.filter(({ dungeons }) => dungeons.length === 0 || dungeons.includes(def.id)));
  return (role) => {
    const room = [...deck, ...role === "goal" ? all : []].find((room) => room.role === role);
    if (!room) return [];
    deck.delete(room);
    return [room];
  };
}

/** The dungeon under a site, or the cellar under a settlement. */
export function planDungeon(land: Land, id: string): Dungeon | undefined {
  const { world, content, codes } = land;
  const site = world.sites.find((site) => site.id === id);
  const town = world.settlements.find((town) => town.id === id);
  const above = site ?? town;
  if (!above) return undefined;
  const dangerZone = world.danger[worldTileAt(above.x, above.y)]!;
  const premises = site ? underSite(land, site) : town && underTown(land, town, dangerZone);
  if (!premises) return undefined;
  const { def, tier, name, mouth, roomOdds } = premises;
  const key = mixText(streamKey(world.seed, "dungeon.plans"), id);
  const luck = luckOf(key);
  const deal = roomDealer(content, def, luck);
  const goal = deal("goal");
  if (goal.length === 0) return undefined;

  const roster = entry(content.rosters, luck.pick(def.rosters)!);
  const guards = musterBand(luck, roster, tier.boss_xp, false);
  const needsBoss = xpOf(guards) < LEAST_GUARD * tier.boss_xp;
  const bossBand = site && (needsBoss || luck.chance(BOSS_ODDS)) ? musterBoss(luck, roster, tier.boss_xp) : undefined;
  const keepers = bossBand ?? guards;
  const band = (walksBeat: boolean) =>
    musterBand(luck, roster, tier.fight_xp * luck.between(...FIGHT_SPREAD), walksBeat);
  const fights = tier.fights + 1;
  const depth = site ? clamp(Math.round(fights / def.fights_per_floor + luck.between(-0.4, 0.4)), 1, MAX_FLOORS) : 1;
  const suites = Array.from({ length: depth }, (_, index) => {
    const isLast = index === depth - 1;
    const roles = LESSER_ROLES.filter((role) => !(isLast && role === "stairhead") && luck.chance(roomOdds[role]));
    return [...isLast ? goal : [], ...roles.flatMap(deal)];
  });
  const floors: Floor[] = [];
  withKeys(suites, luck.shuffled(def.keys)).forEach(({ rooms, keys }, index, all) => {
    const level = index + 1;
    const isLast = level === depth;
    const share = Math.floor(fights * level / depth) - Math.floor(fights * index / depth) - Number(isLast);
    const hasPatrol = share > 1 && luck.chance(PATROL_ODDS);
    floors.push(planFloor(startDig(def, codes, luckOf(mix(~key, level))), {
      id,
      level,
      tier,
      corner: floorCorner(world, id, level),
      rooms,
      keys,
      isVaultKeyAbove: floors.at(-1)?.caches.some(({ key }) => key !== undefined && key === keys.vault) ?? false,
      ...luck.chance(STRAY_KEY_ODDS) && { strayKey: all[level]?.keys.vault },
      bands: Array.from({ length: share - Number(hasPatrol) }, () => band(false)),
      ...hasPatrol && { patrol: band(true) },
      ...isLast && { keepers },
    }));
  });
  return {
    id,
    kind: def.id,
    name,
    mouth,
    dangerZone,
    suitedLevel: tier.level,
    wall: def.fittings.wall,
    floors: withoutIdleKeys(floors),
    prize: prizeId(id),
    ...bossBand && { boss: `${keepersId(id)}:0` },
  };
}
