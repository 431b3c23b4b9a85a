import type { Point } from "@theriapolis/core";
import type { Pen } from "../patches/compose.ts";
import { type Easel, easelOver } from "./easel.ts";

/** CSS pixels drawn beyond the window, so that the camera can follow a step without anything being drawn again. */
const MARGIN = 64;

/** A clear sheet that lies on the ground, for a drawing that costs too much to make in every frame. */
export class Film {
  readonly #pen: Pen = document.createElement("canvas").getContext("2d")!;
  #drawn: { readonly of: readonly unknown[]; readonly origin: Point } | undefined;

  /** `draw` runs only for a new `subject`, or when the camera has zoomed or gone far. */
  lay(easel: Easel, subject: object, draw: (easel: Easel) => void): void {
    const { pen, width, height, zoom, ratio } = easel;
    const origin = easel.at({ x: 0, y: 0 });
    const of = [subject, width, height, zoom, ratio];
    const margin = Math.round(MARGIN * ratio) / ratio;
    const shift = (axis: "x" | "y") => origin[axis] - this.#drawn!.origin[axis];
    const isSame = this.#drawn?.of.every((part, i) => part === of[i]);
    const { canvas } = this.#pen;
    if (!isSame || Math.max(Math.abs(shift("x")), Math.abs(shift("y"))) > margin) {
      const frame = { width: width + 2 * margin, height: height + 2 * margin, zoom, ratio };
      Object.assign(canvas, { width: Math.ceil(frame.width * ratio), height: Math.ceil(frame.height * ratio) });
      this.#pen.scale(ratio, ratio);
      draw(easelOver(this.#pen, frame, { x: origin.x + margin, y: origin.y + margin }));
      this.#drawn = { of, origin };
    }
    pen.save();
    pen.resetTransform();
    pen.drawImage(canvas, Math.round((shift("x") - margin) * ratio), Math.round((shift("y") - margin) * ratio));
    pen.restore();
  }

  /** Gives its memory back. */
  clear(): void {
    if (this.#drawn) Object.assign(this.#pen.canvas, { width: 0, height: 0 });
    this.#drawn = undefined;
  }
}
