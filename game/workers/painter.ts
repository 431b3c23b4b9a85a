/** The worker that paints patches of the world picture. */
import { smoothstep } from "../../core/math/scalar.ts";
import type { Site } from "../../core/world/continent/world.ts";
import type { GroundContent } from "../../core/world/tiles/content.ts";
import { Ground, type GroundChanges } from "../../core/world/ground/ground.ts";
import { paintGround } from "../render/paint/ground/paint_ground.ts";
import { paintMap } from "../render/paint/map/paint_map.ts";
import { GROUND_APPEARS, MAP_VANISHES, type Patch } from "../render/paint/patch.ts";
import { serve } from "./channel.ts";
import { unwrapWorld, type WorldParcel, wrapWorld } from "./parcels.ts";

/** Enough for a window full of ground at the furthest zoom that shows it. */
const CHUNKS_KEPT = 200;

let ground: Ground;

function sheet({ width, height }: Patch): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
}

const methods = {
  show({ content, changes, ...parcel }: WorldParcel & { content: GroundContent; changes: GroundChanges }): void {
    ground = new Ground(unwrapWorld(parcel), content, changes, { cacheSize: CHUNKS_KEPT });
  },
  change(changes: GroundChanges): void {
    methods.show({ ...wrapWorld(ground.world), content: ground.content, changes });
  },
  reveal(sites: readonly Site[]): void {
    methods.show({ ...wrapWorld({ ...ground.world, sites }), content: ground.content, changes: ground.changes });
  },
  paint({ patch, openBuilding }: { patch: Patch; openBuilding?: string }): ImageBitmap {
    const brush = sheet(patch);
    const groundShare = smoothstep(GROUND_APPEARS, MAP_VANISHES, patch.scale / patch.ratio);
    if (groundShare > 0) paintGround(brush, ground, patch, openBuilding);
    if (groundShare === 1) return brush.canvas.transferToImageBitmap();
    const map = sheet(patch);
    paintMap(map, ground, patch);
    if (groundShare > 0) {
      map.globalAlpha = groundShare;
      map.drawImage(brush.canvas, 0, 0);
    }
    return map.canvas.transferToImageBitmap();
  },
};

export type Painter = typeof methods;

serve(methods);
