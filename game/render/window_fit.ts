/** Keeps a canvas and its camera the size of the window, pixel for pixel. */
import type { Camera } from "./camera.ts";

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
  if (camera.width === innerWidth && camera.height === innerHeight && camera.ratio === devicePixelRatio) return;
  camera.resize(innerWidth, innerHeight, devicePixelRatio);
  const { width, height } = camera.frame;
  Object.assign(canvas, { width, height });
  Object.assign(canvas.style, { width: `${width / camera.ratio}px`, height: `${height / camera.ratio}px` });
}
