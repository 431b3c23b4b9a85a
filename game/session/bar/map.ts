import { toggleMap } from "../direction.ts";
import type { Session } from "../session.ts";
import type { BarAction } from "./action.ts";

export function mapAction({ aim, stage }: Session): BarAction {
  const whole = stage.chart ? "all that you have explored of this floor" : "the continent";
  const face = aim.zoomedOut.value
    ? { label: "Ground", icon: "magnifying-glass", hint: "Zoom in to the hero." }
    : { label: "Map", icon: "treasure-map", hint: `Zoom out to ${whole}.` };
  return { does: "map", ...face, run: () => toggleMap(stage) };
}
