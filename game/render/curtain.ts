import type { Pen } from "./patches/compose.ts";

/** In milliseconds. It waits no longer than `patience` for the new place to be painted. */
const TIMES = { closing: 160, opening: 260, patience: 2500 };

/** The fade through black that hides a jump from one level to another. */
export class Curtain {
  /** The last frame of the place that was left. */
  #still: HTMLCanvasElement | undefined;
  #age = 0;
  #black = 0;

  close(canvas: HTMLCanvasElement): void {
    const { width, height } = canvas;
    this.#still = Object.assign(document.createElement("canvas"), { width, height });
    this.#still.getContext("2d")!.drawImage(canvas, 0, 0);
    this.#age = this.#black = 0;
  }

  /** Draws over a finished frame, which stays hidden until it `isReady`. Returns whether there is more to come. */
  draw(pen: Pen, elapsed: number, isReady: boolean): boolean {
    this.#age += elapsed;
    if (this.#black === 1 && (isReady || this.#age > TIMES.patience)) this.#still = undefined;
    const change = this.#still ? elapsed / TIMES.closing : -elapsed / TIMES.opening;
    this.#black = Math.min(1, Math.max(0, this.#black + change));
    if (!this.#still && this.#black === 0) return false;
    pen.resetTransform();
    if (this.#still) pen.drawImage(this.#still, 0, 0);
    pen.fillStyle = `rgba(0,0,0,${this.#black})`;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    return true;
  }
}
