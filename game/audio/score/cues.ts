/** Which effects an event calls for. Events hold only what the party perceives, so a sound can give nothing away. */
import type { GameEvent, Point, View } from "@theriapolis/core";
import { clamp } from "../../../core/math/scalar.ts";
import type { DamageType } from "../../../core/rules/damage_types.ts";
import { Surface } from "../../../core/world/tiles/chunk.ts";
import type { Ground } from "../../../core/world/ground/ground.ts";

export type Footfall = "grass" | "leaves" | "earth" | "grit" | "mud" | "snow" | "stone" | "wood" | "water";
export type Fanfare = "level" | "triumph" | "defeat" | "alarm" | "discovery" | "notice";

export type Effect =
  | `step_${Footfall}`
  | DamageType
  | Fanfare
  | "dice"
  | "swing"
  | "shot"
  | "miss"
  | "critical"
  | "fall"
  | "power"
  | "heal"
  | "boon"
  | "bane"
  | "door"
  | "lock"
  | "trap"
  | "knock"
  | "coin"
  | "gear"
  | "page"
  | "tap"
  | "refusal";

export interface Cue {
  readonly effect: Effect;
  /** In seconds. */
  readonly delay?: number;
  /** From -1, the left, to 1. */
  readonly pan?: number;
  /** A share of its usual level. */
  readonly strength?: number;
}

const FOOTFALLS: Readonly<Record<Surface, Footfall>> = {
  [Surface.DeepWater]: "water",
  [Surface.ShallowWater]: "water",
  [Surface.Ford]: "water",
  [Surface.Grass]: "grass",
  [Surface.Moss]: "grass",
  [Surface.TallGrass]: "leaves",
  [Surface.ForestFloor]: "leaves",
  [Surface.Straw]: "leaves",
  [Surface.Dirt]: "earth",
  [Surface.Field]: "earth",
  [Surface.Road]: "earth",
  [Surface.Loam]: "earth",
  [Surface.Sand]: "grit",
  [Surface.Ash]: "grit",
  [Surface.Gravel]: "grit",
  [Surface.Chalk]: "grit",
  [Surface.Mud]: "mud",
  [Surface.Snow]: "snow",
  [Surface.Bridge]: "wood",
  [Surface.Dock]: "wood",
  [Surface.Floorboards]: "wood",
  [Surface.Rock]: "stone",
  [Surface.Cobble]: "stone",
  [Surface.Flagstones]: "stone",
  [Surface.CaveFloor]: "stone",
  [Surface.TombSlabs]: "stone",
  [Surface.Ashlar]: "stone",
  [Surface.Sandstone]: "stone",
  [Surface.Mosaic]: "stone",
  [Surface.Chequer]: "stone",
  [Surface.Brick]: "stone",
};

/** Events that always sound the same, by their effect. */
const PLAIN: readonly (readonly [Effect, readonly GameEvent["type"][]])[] = [
  ["dice", ["initiative", "death_save"]],
  ["swing", ["thrown_about"]],
  ["fall", ["fell", "died", "floor_gave_way", "climb_failed"]],
  ["power", ["power_used", "summoned"]],
  ["heal", ["healed", "stabilised", "affliction_cured"]],
  ["boon", ["shielded", "trap_found"]],
  ["door", ["dungeon_entered", "dungeon_left", "cache_opened"]],
  ["lock", ["lock_opened", "key_found", "trap_disarmed"]],
  ["trap", ["trap_sprung"]],
  ["knock", ["worked", "lock_held", "crafted", "mended"]],
  ["coin", ["fine_paid", "hired"]],
  ["gear", ["took", "dropped", "gave", "equipped", "unequipped", "gathered", "was_given"]],
  ["page", ["paper_found", "paper_read", "board_read", "note_made"]],
  ["level", ["levelled"]],
  ["triumph", ["quest_completed", "dungeon_cleared", "achieved", "ending_reached"]],
  ["defeat", ["quest_failed", "jailed"]],
  ["alarm", ["fight_began", "arrested"]],
  ["discovery", ["discovered", "secret_found", "companion_joined"]],
  ["notice", ["quest_begun", "objective_met", "clue_found", "level_due", "site_revealed"]],
];

const EFFECT_OF = new Map(PLAIN.flatMap(([effect, types]) => types.map((type) => [type, effect] as const)));

/** This many tiles to one side of the hero is as far to that side as a sound goes. */
const PAN_TILES = 10;
const WIDEST_PAN = 0.6;

export type Underfoot = Pick<Ground, "surfaceAt" | "fixtureAt">;

function stepOnto(ground: Underfoot, { x, y }: Point, view: View): Cue[] {
  const strength = view.sneaking ? 0.45 : 1;
  const step: Cue = { effect: `step_${FOOTFALLS[ground.surfaceAt(x, y)]}`, strength };
  const look = ground.fixtureAt(x, y)?.look;
  return look === "door" || look === "gate" ? [step, { effect: "door", strength }] : [step];
}

function unplaced(event: GameEvent, view: View, ground: Underfoot, seconds: number): Cue[] {
  switch (event.type) {
    case "moved":
      // Outside a fight everyone moves at once, and the hero's step stands for them all.
      return view.fight || event.who === view.hero.id ? stepOnto(ground, event.to, view) : [];
    case "stairs_taken":
      return [0, 0.22, 0.44].map((delay) => ({ effect: "step_stone", delay }));
    case "attacked": {
      const blow: Cue[] = [{ effect: "dice", strength: 0.6 }, { effect: event.ranged ? "shot" : "swing" }];
      // A hit is heard with its damage, which is the next event.
      return event.outcome === "hit" ? blow : [...blow, { effect: event.outcome, delay: seconds }];
    }
    case "damaged":
      return [{ effect: event.damageType, strength: clamp(0.6 + event.amount / 30, 0.6, 1) }];
    case "tested":
      return view.journey ? [] : [{ effect: "dice" }];
    case "condition_gained":
      return [{ effect: event.harmful ? "bane" : "boon" }];
    case "fight_ended":
      return [{ effect: event.outcome === "victory" ? "triumph" : event.outcome === "defeat" ? "defeat" : "notice" }];
    case "truce_offered":
      return [];
    default: {
      const effect = EFFECT_OF.get(event.type);
      const coin: Cue[] = "fangs" in event && event.fangs !== 0 ? [{ effect: "coin" }] : [];
      return effect ? [{ effect }, ...coin] : coin;
    }
  }
}

/** `seconds` is how long the event's first movement takes on screen, such as a lunge or an arrow's flight. */
export function cuesOf(event: GameEvent, view: View, ground: Underfoot, seconds: number): Cue[] {
  const source = "who" in event ? view.creatures.find(({ id }) => id === event.who) : undefined;
  const pan = source ? WIDEST_PAN * clamp((source.at.x - view.hero.at.x) / PAN_TILES, -1, 1) : 0;
  return unplaced(event, view, ground, seconds).map((cue) => ({ ...cue, pan }));
}
