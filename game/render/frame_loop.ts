const AMBIENT_MS = 100;
/** After a hidden tab or a long stall, animation picks up where it was rather than leaping. */
const LONGEST_FRAME_MS = 100;
const USUAL_FRAME_MS = 16;

/** What a frame asks of the next: that it come at once, or soon, or neither. */
export interface Stirring {
  readonly moving: boolean;
  readonly ambient: boolean;
}

/** Runs frames only when woken, or while the last one asks for more. */
export class FrameLoop {
  #request: number | undefined;
  #ambient: ReturnType<typeof setTimeout> | undefined;
  #lastFrame: number | undefined;
  #closed = false;

  constructor(readonly advance: (now: number, elapsed: number) => Stirring) {}

  wake(): void {
    if (!this.#closed) this.#request ??= requestAnimationFrame((now) => this.#frame(now));
  }

  close(): void {
    this.#closed = true;
    cancelAnimationFrame(this.#request ?? 0);
  }

  #frame(now: number): void {
    // A frame that throws is tried again at the ambient pace.
    let next: Stirring = { moving: false, ambient: true };
    try {
      next = this.advance(now, Math.min(LONGEST_FRAME_MS, now - (this.#lastFrame ?? now - USUAL_FRAME_MS)));
    } finally {
      this.#request = undefined;
      this.#lastFrame = next.moving ? now : undefined;
      clearTimeout(this.#ambient);
      if (next.moving) this.wake();
      else if (next.ambient) this.#ambient = setTimeout(() => this.wake(), AMBIENT_MS);
    }
  }
}
