/** The map behind the title: the continent that the seed in its box would begin on. The style sheet drifts it. */
import { type ReadonlySignal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { contentForNewGame, served, turnedOn } from "../../packs/shelf.ts";
import { paintVista } from "../../render/vista.ts";
import { makeWorld, seedTextFor } from "../../worlds.ts";

/** The picture's side, over the window's longer one. `title.css` has the same figure. */
const OVERSIZE = 1.35;
/** A seed that is still being typed is not worth a continent. */
const TYPING_MS = 600;

export function Vista({ seed: { value: typed } }: { seed: ReadonlySignal<string> }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const shown = useSignal<string>();
  const isFirst = useRef(true);
  const text = seedTextFor(typed);
  useLayoutEffect(() => {
    const painting = new AbortController();
    const { signal } = painting;
    async function paint(): Promise<void> {
      const content = await contentForNewGame();
      signal.throwIfAborted();
      const world = await makeWorld(content, text);
      const canvas = await paintVista(world, content, OVERSIZE * Math.max(innerWidth, innerHeight), signal);
      frame.current!.replaceChildren(canvas);
      shown.value = text;
    }
    // The title does without its map. Whatever is wrong is reported when a game is begun.
    const timer = setTimeout(() => paint().catch(() => {}), isFirst.current ? 0 : TYPING_MS);
    isFirst.current = false;
    return () => {
      clearTimeout(timer);
      painting.abort();
    };
  }, [text, turnedOn.value, served.value]);
  return (
    <>
      <div ref={frame} class="vista" aria-hidden="true" />
      {shown.value !== undefined && (
        <p class="cartouche">
          The continent of seed <b>{shown.value}</b>
        </p>
      )}
    </>
  );
}
