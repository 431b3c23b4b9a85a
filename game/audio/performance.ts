/** Ties the band to a game on the page, to the volumes, and to whether anyone can be listening. */
import { computed, effect, signal } from "@preact/signals";
import { streamKey } from "../../core/math/seed.ts";
import type { Session } from "../session/session.ts";
import { GESTURES } from "./accompany.ts";
import { type Ambience, ambienceOf } from "./score/ambience.ts";
import { type Cue, cuesOf } from "./score/cues.ts";
import { earshotOf } from "./score/earshot.ts";
import { moodOf } from "./score/styles.ts";
import { Band, TICK } from "./voice/band.ts";
import { SAMPLE_RATE } from "./voice/samples.ts";
import { isMuted, volumesNow } from "./volumes.ts";

/** Long enough for the master fader to close, so that stopping does not click. */
const FADE_MS = 200;
const STILLNESS: Ambience = { beds: {}, calls: {}, cover: "sky" };

export function perform({ game, view, stage, notices, fault }: Session, playing: AbortSignal): void {
  const { ground } = game;
  const isShown = signal(!document.hidden);
  const isOver = signal(false);
  const isAudible = computed(() => isShown.value && !isOver.value && !fault.value && !isMuted(volumesNow()));
  const scene = computed(() => {
    const here = earshotOf(ground, view.value);
    return { ambience: ambienceOf(here), mood: moodOf(view.value, here) };
  });
  /** Made when it is first to be heard, so a muted game opens no audio device. */
  let live: { readonly context: AudioContext; readonly band: Band } | undefined;
  const cues: Cue[] = [];

  /** A fault in sound ends the sound, and never the game. */
  function giveUp(error: unknown): void {
    console.warn(error);
    isOver.value = true;
  }

  function withBand(use: (band: Band) => void): void {
    if (live?.context.state !== "running" || !isAudible.peek()) return;
    try {
      use(live.band);
    } catch (error) {
      giveUp(error);
    }
  }

  function flush(): void {
    const due = cues.splice(0);
    withBand((band) => band.cue(due));
  }

  /** Those of one frame are weighed together. */
  function hear(more: () => readonly Cue[]): void {
    withBand(() => {
      if (volumesNow().effects === 0) return;
      if (cues.length === 0) queueMicrotask(flush);
      cues.push(...more());
    });
  }

  function tick(band: Band): void {
    const { ambience, mood } = scene.value;
    const now = volumesNow();
    band.advance(
      now.ambience > 0 ? ambience : { ...STILLNESS, cover: ambience.cover },
      now.music > 0 ? mood : undefined,
    );
  }

  async function wake(): Promise<void> {
    if (!live) {
      const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "balanced" });
      live = { context, band: new Band(context, streamKey(game.world.seed, "sound")) };
    }
    live.band.mixer.setVolumes(volumesNow());
    await live.context.resume();
  }

  const stop = effect(() => {
    const now = volumesNow();
    if (isAudible.value) {
      wake().catch(giveUp);
      const ticks = setInterval(() => withBand(tick), 1000 * TICK);
      return () => clearInterval(ticks);
    }
    live?.band.mixer.setVolumes({ ...now, master: 0 });
    const timer = setTimeout(() => live?.context.suspend().catch(giveUp), FADE_MS);
    return () => clearTimeout(timer);
  });

  const options = { capture: true, signal: playing };
  document.addEventListener("visibilitychange", () => isShown.value = !document.hidden, options);
  // Some browsers start only from within a gesture, and a phone call stops them again.
  for (const type of GESTURES) {
    addEventListener(
      type,
      () => isAudible.peek() && live?.context.state !== "running" && wake().catch(giveUp),
      options,
    );
  }
  for (const [type, control] of [["click", "button"], ["change", "input:not([type=text]), select"]] as const) {
    addEventListener(type, ({ target }) => {
      if (target instanceof Element && target.closest(control)) hear(() => [{ effect: "tap" }]);
    }, options);
  }
  stage.troupe.onAct = (event, after, seconds) => hear(() => cuesOf(event, after, ground, seconds));
  notices.onTell = () => hear(() => [{ effect: "refusal" }]);
  playing.addEventListener("abort", () => {
    isOver.value = true;
    stop();
    setTimeout(() => live?.context.close().catch(console.warn), FADE_MS);
  });
}
