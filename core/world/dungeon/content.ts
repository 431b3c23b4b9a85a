import type { Table } from "../../math/table.ts";
import type { Span } from "../continent/content.ts";
import type { Surface } from "../tiles/chunk.ts";
import type { Drawing } from "../tiles/content.ts";

export const LAYOUT_NAMES = [
  "caverns",
  "dens",
  "galleries",
  "drifts",
  "stronghold",
  "wards",
  "nave",
  "round",
  "rings",
  "lodgings",
] as const;

export type LayoutName = typeof LAYOUT_NAMES[number];

/** The most tiles a side that a layout and a set-piece room may have. With a room on each side, it still fits a chunk. */
export const MAX_LAYOUT_SIZE = 37;
export const MAX_ROOM_SIZE = 13;
export const MAX_ROOM_DEPTH = 11;

/** Where a dressing goes: against a wall, let into one, let into all of them evenly, in the open, or in clumps. */
export const DRESSING_PLACES = ["wall", "niche", "rows", "open", "patch"] as const;

export interface Dressing {
  readonly where: typeof DRESSING_PLACES[number];
  readonly fixture?: string;
  readonly surface?: Surface;
  /** How many a floor has. Rows have as many as fit. */
  readonly count: Span;
}

/** What one chamber is used for, such as sleeping or eating. */
export interface Furnishing {
  /** The fixtures set along its walls, by turns. */
  readonly along: readonly string[];
  readonly amid?: string;
}

/** The fixtures that the parts of a dungeon are made of. */
export interface Fittings {
  readonly wall: string;
  readonly mouth: string;
  readonly up: string;
  readonly down: string;
  readonly lock: string;
  /** What a locked or secret door becomes. */
  readonly opened: string;
  readonly cache: string;
  /** What a cache becomes. */
  readonly emptied: string;
  readonly inscription: string;
  readonly chasm: string;
  /** Without one, doorways stand open. */
  readonly door?: string;
  /** What holds the roof up. */
  readonly support?: string;
  /** What runs down the middle of a main way. */
  readonly track?: string;
  /** What a fallen wall leaves. */
  readonly debris?: string;
}

export interface DungeonDef {
  readonly id: string;
  readonly name: string;
  /** The kinds of site that it lies under. With neither these nor `buildings`, it serves those that no other names. */
  readonly sites: readonly string[];
  /** The purposes of the buildings that it is the cellar of. Their drawings hold its mouth. */
  readonly buildings: readonly string[];
  readonly layout: LayoutName;
  /** The tiles along a side of the layout, before set-piece rooms are added. */
  readonly size: Span;
  /** How many more ways there are between its chambers than it needs. */
  readonly loops: number;
  /** How much of its masonry has fallen, from 0 to 1. */
  readonly decay: number;
  /** The fewer, the more floors it has. */
  readonly fights_per_floor: number;
  readonly floor: Surface;
  /** The second surface of its layout: a court, a flooded aisle, a boarded room. */
  readonly inlay: Surface;
  readonly fittings: Fittings;
  readonly furnishings: readonly Furnishing[];
  readonly dressing: readonly Dressing[];
  /** The fixtures that mark its hazards. */
  readonly hazards: readonly string[];
  /** How many a floor has, beside those in set-piece rooms. */
  readonly traps: Span;
  /** What its keys are called: it has no more locked doors than these. */
  readonly keys: readonly string[];
  /** Each dungeon is held by one of these. */
  readonly rosters: readonly string[];
}

/** The goal holds the prize, a stairhead the stairs down, a secret room has a secret door, and a hall is open to all. */
export const ROOM_ROLES = ["goal", "stairhead", "vault", "secret", "hall"] as const;

export type RoomRole = typeof ROOM_ROLES[number];

export const LOCKED_ROLES: readonly RoomRole[] = ["goal", "stairhead", "vault"];

/** The characters that mean the same in every room, beside `MARKS`. Its point is where its guards or stairs stand. */
export const ROOM_MARKS = { cache: "$", inscription: "?", trap: "^" } as const;

/** A set-piece room, drawn without its walls: a space is solid. Its last row holds only its door. */
export interface RoomDef extends Drawing {
  readonly id: string;
  readonly name: string;
  readonly role: RoomRole;
  /** Empty for any. */
  readonly dungeons: readonly string[];
}

/** Ids in `npc_templates`, each with the XP that it takes from a fight's budget. */
export type Costs = Readonly<Record<string, number>>;

/** Who may hold a dungeon, at any level. */
export interface RosterDef {
  readonly id: string;
  /** Those who stand on one tile, and so can walk a beat. */
  readonly foes: Costs;
  /** Those who need two tiles each way. */
  readonly brutes: Costs;
  /** Of any size. */
  readonly bosses: Costs;
}

/** What a dungeon that suits one level holds. */
export interface DungeonLevelDef {
  readonly id: string;
  readonly level: number;
  /** How many of a world's dungeons suit it, beside the other levels. */
  readonly share: number;
  /** How many fights come before the last. */
  readonly fights: number;
  /** The budgets of each of those, and of the last. */
  readonly fight_xp: number;
  readonly boss_xp: number;
  /** Of a middling lock, secret door or climb. */
  readonly dc: number;
  /** In a middling cache. */
  readonly fangs: number;
  /** The loot tables of a cache in the open, of one that is locked away or hidden, and of the prize. */
  readonly loot: { readonly cache: string; readonly hoard: string; readonly prize: string };
}

/** The content that shapes what is under the ground. */
export interface DungeonContent {
  readonly dungeons: Table<DungeonDef>;
  readonly rooms: Table<RoomDef>;
  readonly rosters: Table<RosterDef>;
  readonly dungeon_levels: Table<DungeonLevelDef>;
}
