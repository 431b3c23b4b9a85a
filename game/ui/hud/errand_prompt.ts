import type { View } from "@theriapolis/core";
import { ENGAGE_TILES } from "../../../core/play/fights/encounter.ts";
import { HOUR } from "../../../core/world/clock.ts";
import { worded } from "../../input/touch.ts";

/** Advice for beginners gives place to more than this many things to do on the spot. */
const FEW_OFFERS = 3;
/** The time on the clock by which it has been read, or never will be. */
const ADVISED_BY = 10 * HOUR;

/** The line over the action bar, outside a fight, with actions in square brackets for their keys. */
export function errandPrompt(view: View, onMap: boolean, offers: number): string | undefined {
  const { clock, journey, discovered, creatures, party, sneaking } = view;
  if (journey) return worded("Travelling · [back] or zooming in halts", "Travelling · zooming in halts");
  if (onMap) {
    return worded(
      "Click anywhere to travel there, or pick a place with [target] · scroll to zoom in · drag to pan",
      "Tap for the route, and again to travel · pinch to zoom",
    );
  }
  if (creatures.some(({ side }) => side === "hostile")) {
    return sneaking
      ? `Sneaking · within ${ENGAGE_TILES} tiles, they roll to notice you`
      : `Foes in sight · they attack from ${ENGAGE_TILES} tiles, unless you sneak`;
  }
  if (view.lessons?.hint || view.delve.floor || discovered.length > 1 || offers > FEW_OFFERS) return undefined;
  if (party.length > 1 || clock >= ADVISED_BY) return undefined;
  return worded(
    "[north][west][south][east] or click to walk and talk · hire at the inn · scroll out to travel · [help] for help",
    "Tap to walk and talk · hold to examine · pinch to travel",
  );
}
