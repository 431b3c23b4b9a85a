/** Pointing at a carrier on the map. */
import type { CarrierView, Point } from "@theriapolis/core";
import { contains, length } from "../../core/math/grid.ts";
import type { Stage } from "../render/stage.ts";
import { runInFull } from "../words.ts";
import type { Tip } from "./intent.ts";

/** A place's own marker comes before that of a carrier who is there. */
export function carrierUnder({ camera, overlay }: Stage, screen: Point): CarrierView | undefined {
  const { landmarks, carrierMarks } = overlay;
  const mark = carrierMarks.find(({ area }) => contains(area, screen.x, screen.y));
  return mark && landmarks.every((place) => length(camera.toScreen(place), screen) > place.style.radius)
    ? mark.carrier
    : undefined;
}

export function carrierTip(carrier: CarrierView, clock: number): Tip {
  return {
    title: `${carrier.name}, a carrier`,
    lines: [
      runInFull(carrier, clock),
      "News goes from town to town with carriers. The arrow is where this one should be by now.",
    ],
  };
}
