import { lerp, smoothstep } from "../../../../core/math/scalar.ts";
import { MAP_VANISHES, type Patch } from "../patch.ts";
import { type Rgb, zoomOf } from "./atlas.ts";

/** The colours of water. Rivers are that of the shallows, so that their mouths do not show in the sea. */
export interface Waters {
  readonly shallows: Rgb;
  readonly open: Rgb;
  readonly deeps: Rgb;
}

const AFAR: Waters = { shallows: [76, 148, 180], open: [47, 100, 128], deeps: [32, 68, 94] };
/** As on the ground. */
const CLOSE_TO: Waters = { shallows: [52, 116, 156], open: [36, 84, 126], deeps: [35, 80, 121] };

export function watersOf(patch: Patch): Waters {
  const closeness = smoothstep(0.4, 0.8 * MAP_VANISHES, zoomOf(patch));
  const blend = (kind: keyof Waters): Rgb => {
    const channel = (i: 0 | 1 | 2) => lerp(AFAR[kind][i], CLOSE_TO[kind][i], closeness);
    return [channel(0), channel(1), channel(2)];
  };
  return { shallows: blend("shallows"), open: blend("open"), deeps: blend("deeps") };
}
