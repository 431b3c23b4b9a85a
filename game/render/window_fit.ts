/**
 * Keeps a canvas and its camera the size of the window, pixel for pixel. In a very large window the styles magnify the
 * page, and the stage is magnified with it: what the camera calls a CSS pixel is then `--magnify` of the page's.
 */
import type { Point } from "@theriapolis/core";
import type { Rect } from "../../core/math/grid.ts";
import type { Camera } from "./camera.ts";

let fitted = { width: 0, height: 0, magnify: 1 };

/** Reading a style is too slow for every frame, and this one changes only with the window's size. */
function magnification(): number {
  if (fitted.width !== innerWidth || fitted.height !== innerHeight) {
    const magnify = Number(getComputedStyle(document.documentElement).getPropertyValue("--magnify"));
    fitted = { width: innerWidth, height: innerHeight, magnify };
  }
  return fitted.magnify;
}

export function toStage({ x, y }: Point): Point {
  return { x: x / magnification(), y: y / magnification() };
}

export function stageRectOf(element: Element): Rect {
  const box = element.getBoundingClientRect();
  return { ...toStage(box), width: box.width / magnification(), height: box.height / magnification() };
}

/** A length on the stage, as a whole number of the page's pixels. */
export function onPage(length: number): string {
  return `${Math.round(length * magnification())}px`;
}

function watchRatio(onChange: () => void, signal: AbortSignal): void {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    watchRatio(onChange, signal);
    onChange();
  }, { once: true, signal });
}

/** Calls back when the window's size or its density of pixels changes. */
export function watchWindow(onChange: () => void, signal: AbortSignal): void {
  globalThis.addEventListener("resize", onChange, { signal });
  watchRatio(onChange, signal);
}

export function fitWindow(canvas: HTMLCanvasElement, camera: Camera): void {
  const { x, y } = toStage({ x: innerWidth, y: innerHeight });
  const ratio = devicePixelRatio * magnification();
  if (camera.width === x && camera.height === y && camera.ratio === ratio) return;
  camera.resize(x, y, ratio);
  const { width, height } = camera.frame;
  Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
}
