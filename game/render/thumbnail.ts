/** A small picture of the ground round the party, cut from what the canvas last drew. */
import type { Point } from "@theriapolis/core";
import { length } from "../../core/math/grid.ts";
import { clamp } from "../../core/math/scalar.ts";
import type { Stage } from "./stage.ts";

const WIDTH = 192;
const HEIGHT = 128;
/** CSS pixels of the window to a pixel of the picture, which at the usual zoom takes in about 10 tiles by 6. */
const SHRINK = 2;
const QUALITY = 0.8;

let easel: CanvasRenderingContext2D | undefined;

/**
 * The bytes of a JPEG, made at once because a closing page cannot wait. There is none if the canvas does not show the
 * hero's tile: before the ground is painted, say, or on the way down a stair.
 */
export function thumbnailOf(
  { canvas, camera, hero, showsGround }: Stage,
  at: Point,
): Uint8Array<ArrayBuffer> | undefined {
  const { x, y } = camera.toScreen(at);
  const width = Math.min(WIDTH * SHRINK, camera.width, camera.height * WIDTH / HEIGHT);
  const height = width * HEIGHT / WIDTH;
  const isShown = showsGround && x >= 0 && y >= 0 && x <= camera.width && y <= camera.height;
  if (!isShown || length(hero, at) * camera.zoom > width / 2) return undefined;
  easel ??= Object.assign(document.createElement("canvas"), { width: WIDTH, height: HEIGHT })
    .getContext("2d", { alpha: false })!;
  const middle = camera.toScreen(hero);
  const left = clamp(middle.x - width / 2, 0, camera.width - width);
  const top = clamp(middle.y - height / 2, 0, camera.height - height);
  const { ratio } = camera;
  easel.drawImage(canvas, left * ratio, top * ratio, width * ratio, height * ratio, 0, 0, WIDTH, HEIGHT);
  const [, base64 = ""] = easel.canvas.toDataURL("image/jpeg", QUALITY).split(",");
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}
