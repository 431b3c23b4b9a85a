/** One picture of a whole continent, with its towns named, for the title to drift over. */
import type { Content, World } from "@theriapolis/core";
import { Ground } from "../../core/world/ground/ground.ts";
import { forPainter, wrapWorld } from "../workers/parcels.ts";
import { painters } from "../workers/staff.ts";
import { fetchIcons } from "./icons.ts";
import { landBounds } from "./land_bounds.ts";
import { easelOver } from "./overlay/easel.ts";
import { drawPlaces, landmarksOf } from "./overlay/places.ts";
import { PATCH_SIZE } from "./patches/patch_cache.ts";

/** Past these a larger window gets the same picture, enlarged: the side in device pixels, and in CSS pixels. */
const MOST_PIXELS = 2560;
const WIDEST_LAYOUT = 1920;
const NO_HERO = { x: -100, y: -100 };

/** Paints a square `side` CSS pixels wide. It asks one painter for one patch at a time, so a game never queues behind it. */
export async function paintVista(
  world: World,
  content: Content,
  side: number,
  signal: AbortSignal,
): Promise<HTMLCanvasElement> {
  // A game may have begun, and the painters are then showing its world.
  signal.throwIfAborted();
  const ground = new Ground(world, content);
  const painter = painters[0]!;
  await painter.call("show", {
    ...wrapWorld({ ...world, sites: [] }),
    content: forPainter(content),
    changes: ground.changes,
  });

  const pixels = Math.min(MOST_PIXELS, PATCH_SIZE * Math.ceil(side * devicePixelRatio / PATCH_SIZE));
  const width = Math.min(side, WIDEST_LAYOUT);
  const ratio = pixels / width;
  const land = landBounds(world);
  const scale = pixels / Math.max(land.width, land.height);
  const left = Math.round((land.x + land.width / 2) * scale - pixels / 2);
  const top = Math.round((land.y + land.height / 2) * scale - pixels / 2);
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const pen = canvas.getContext("2d", { alpha: false })!;
  for (let y = 0; y < pixels; y += PATCH_SIZE) {
    for (let x = 0; x < pixels; x += PATCH_SIZE) {
      // A hidden tab has no frames, so this waits for it to be shown.
      if (document.hidden) await new Promise(requestAnimationFrame);
      signal.throwIfAborted();
      const patch = { scale, ratio, left: left + x, top: top + y, width: PATCH_SIZE, height: PATCH_SIZE };
      const picture = await painter.call("paint", { patch });
      pen.drawImage(picture, x, y);
      picture.close();
    }
  }

  // Names are lettered once and kept, so their type and icons must have come.
  await Promise.allSettled([fetchIcons(), ...[...document.fonts].map((face) => face.load())]);
  signal.throwIfAborted();
  pen.scale(ratio, ratio);
  const frame = { width, height: width, zoom: scale / ratio, ratio };
  const easel = easelOver(pen, frame, { x: -left / ratio, y: -top / ratio });
  drawPlaces(easel, ground, landmarksOf(ground, [], []), NO_HERO, []);
  return canvas;
}
