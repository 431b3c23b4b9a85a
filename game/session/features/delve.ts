import { type Signal, signal } from "@preact/signals";
import type { FloorView, MouthView, Point, View } from "@theriapolis/core";
import { samePoint } from "../../../core/math/grid.ts";
import type { LoreDef } from "../../../core/play/delve/content.ts";
import { capitalised } from "../../../core/rules/words.ts";
import { delvingActions, delvingOffers } from "../bar/delving.ts";
import type { Tip } from "../intent.ts";
import type { Feature } from "./feature.ts";

/** What the inscription dialog shows. */
export const inscription: Signal<{ readonly lore: LoreDef; readonly xp: number } | undefined> = signal();

const CACHE_LINES = {
  none: "Not yet opened",
  locked: "Locked. It can be picked or forced",
  jammed: "Locked, and beyond your picking and forcing",
};

function mouthTip({ name, suitedLevel, cleared, warning }: MouthView): Tip {
  const lines = [`Suits a party of level ${suitedLevel}`, ...cleared ? ["Cleared"] : []];
  return { title: name, lines, warnings: warning ? [warning] : [] };
}

function floorTip(floor: FloorView, tile: Point): Tip | undefined {
  const on = <T extends Point>(things: readonly T[]) => things.filter((thing) => samePoint(thing, tile));
  const tips: Tip[] = [
    ...on(floor.stairs).map(({ way, to }) => ({
      title: `Stairs ${way}`,
      lines: [to === 0 ? "The way out" : `To floor ${to}`],
    })),
    ...on(floor.locks).map(({ key, held, pickable }) => ({
      title: "Locked door",
      lines: held
        ? [`You have the ${key}`]
        : [`Needs the ${key}`, pickable ? "It can be picked" : "Picking has failed"],
    })),
    ...on(floor.caches).map(({ name, lock }) => ({ title: name, lines: [CACHE_LINES[lock]] })),
    ...on(floor.inscriptions).map(({ read }) => ({ title: "Inscription", lines: [read ? "Read" : "Not yet read"] })),
    ...on(floor.climbs).map(({ name, made }) => ({
      title: capitalised(name),
      lines: [made ? "You have a way across here" : made === false ? "The climb beat you" : "It could be climbed here"],
    })),
    ...floor.hazards.filter(({ tiles }) => on(tiles).length > 0).map(({ name, risk }) => ({
      title: name,
      warnings: [risk],
    })),
  ];
  return tips[0];
}

function delveTip({ delve: { floor, mouths } }: View, tile: Point): Tip | undefined {
  const mouth = mouths.find((mouth) => samePoint(mouth, tile));
  return mouth ? mouthTip(mouth) : floor && floorTip(floor, tile);
}

export const delve: Feature = {
  headlines: [
    "dungeon_entered",
    "floor_reached",
    "lock_opened",
    "lock_held",
    "key_found",
    "cache_opened",
    "secret_found",
    "searched",
    "climbed",
    "climb_failed",
    "hazard_met",
    "dungeon_cleared",
  ],
  alarms: ["dungeon_entered", "dungeon_left", "stairs_taken", "secret_found", "hazard_met"],
  milestones: ["dungeon_entered", "dungeon_left", "stairs_taken", "floor_reached", "dungeon_cleared"],
  offers: delvingOffers,
  actions: delvingActions,
  tipAt: delveTip,
  heed(session, events): void {
    const read = events.find((event) => event.type === "inscription_read");
    const lore = read && session.game.content.lore.get(read.id);
    if (!lore) return;
    inscription.value = { lore, xp: read.xp };
    session.open("inscription");
  },
};
