/** What is in the air, drawn over the ground and the tokens. */
import type { View, WeatherLook } from "@theriapolis/core";
import { smoothstep } from "../../../core/math/scalar.ts";
import type { Ground } from "../../../core/world/ground/ground.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { sunAt } from "../sky_colour.ts";
import { isStill } from "../viewing.ts";
import type { Easel } from "./easel.ts";
import { drawLightning } from "./weather/lightning.ts";
import { drawMotes, drawSplashes, type MOTES } from "./weather/motes.ts";
import type { Outlook } from "./weather/outlook.ts";
import { drawVeil, VEILS } from "./weather/veil.ts";

/** The weather fades in between these zooms. */
const ZOOMS = [GROUND_ZOOM, 2.5 * GROUND_ZOOM] as const;

type Layer = (outlook: Outlook) => void;

const veil = (kind: keyof typeof VEILS): Layer => (outlook) => drawVeil(outlook, VEILS[kind]);
const motes = (kind: keyof typeof MOTES): Layer => (outlook) => drawMotes(outlook, kind);

const LOOKS: Readonly<Record<WeatherLook, readonly Layer[]>> = {
  cloud_shadows: [veil("shadows")],
  rain: [drawSplashes, motes("rain")],
  downpour: [drawSplashes, motes("downpour")],
  lightning: [drawLightning],
  fog: [veil("fog")],
  snow: [motes("flakes"), motes("big_flakes")],
  driving_snow: [veil("whiteout"), motes("sleet"), motes("driven_flakes")],
  sand: [veil("dust"), motes("grit")],
  leaves: [motes("gusts"), motes("leaves")],
  shimmer: [veil("glare"), motes("ripples")],
  ash: [veil("smoke"), motes("ash"), motes("embers")],
};

function keepOutdoors(easel: Easel, ground: Ground, { hero: { at } }: View): void {
  const open = ground.buildingAt(at.x, at.y);
  if (!open) return;
  const { pen, zoom } = easel;
  const { x, y } = easel.at(open);
  pen.beginPath();
  pen.rect(0, 0, easel.width, easel.height);
  pen.rect(Math.round(x), Math.round(y), Math.round(open.width * zoom), Math.round(open.height * zoom));
  pen.clip("evenodd");
}

/** Returns whether there is any. */
export function drawWeather(easel: Easel, ground: Ground, view: View, now: number): boolean {
  const { weather } = view.sky;
  const strength = smoothstep(...ZOOMS, easel.zoom);
  if (!weather?.looks.length || strength === 0) return false;
  const outlook: Outlook = {
    easel,
    seconds: now / 1000,
    isStill: isStill.peek(),
    strength,
    sun: sunAt(view.clock),
    eyes: (view.fight ? view.party : [view.hero]).map(({ at }) => at),
    sight: weather.sight,
  };
  easel.pen.save();
  keepOutdoors(easel, ground, view);
  for (const look of weather.looks) for (const layer of LOOKS[look]) layer(outlook);
  easel.pen.restore();
  return true;
}
