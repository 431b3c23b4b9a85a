import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Listing } from "../../saves/slots.ts";
import { listSaves, readSave } from "../../saves/store.ts";
import { LoadDialog } from "../dialogs/saves.tsx";
import { dayAndTime } from "../words.ts";

/** The rest of the game, which is fetched once the title is up. */
const launcher = () => import("../../launch.tsx");

export function TitleScreen({ error: initialError }: { error?: string }): VNode {
  const latest = useSignal<Listing | null>();
  const seed = useSignal(new URLSearchParams(location.search).get("seed") ?? "");
  const loading = useSignal(false);
  const error = useSignal(initialError);
  const crest = useSignal<VNode>();
  const packs = useSignal<VNode>();
  const attempt = (job: Promise<unknown>) => job.catch((fault: Error) => error.value = fault.message);
  const load = async (bytes: Uint8Array) => (await launcher()).resume(bytes);
  async function openPacks(): Promise<void> {
    const { PacksScreen } = await import("./packs/screen.tsx");
    packs.value = <PacksScreen onClose={() => packs.value = undefined} />;
  }

  useLayoutEffect(() => {
    listSaves().then(([newest]) => latest.value = newest ?? null, () => latest.value = null);
  }, []);
  useEffect(() => {
    if (latest.value === undefined) return;
    performance.mark("title");
    attempt(launcher().then(({ Crest }) => crest.value = <Crest />));
  }, [latest.value === undefined]);

  const save = latest.value;
  return (
    <main class="title">
      <div class="crest" aria-hidden="true">{crest.value}</div>
      <h1>Theriapolis</h1>
      <p class="tagline">A continent of animal folk, from map to doorstep</p>
      <div class="menu">
        <button
          type="button"
          class={save ? "primary" : ""}
          disabled={!save}
          onClick={() => save && attempt(readSave(save.slot).then(load))}
        >
          Continue
        </button>
        {save && <small>{save.header.playerName} · {dayAndTime(save.header.inGameSeconds)} · {save.header.place}
        </small>}
        <button type="button" onClick={() => attempt(launcher().then(({ create }) => create(seed.value)))}>
          New game
        </button>
        <button
          type="button"
          class={save ? "" : "primary"}
          onClick={() => attempt(launcher().then(({ quickStart }) => quickStart(seed.value)))}
        >
          Quick start
        </button>
        <button type="button" onClick={() => loading.value = true}>Load</button>
        <button type="button" onClick={() => attempt(openPacks())}>Packs</button>
        <label class="dim">
          Seed{" "}
          <input
            type="text"
            placeholder="any text, or blank for chance"
            value={seed}
            onInput={({ currentTarget }) => seed.value = currentTarget.value}
          />
        </label>
      </div>
      {error.value && <p class="bad" role="alert">{error.value}</p>}
      <footer class="dim">
        Icons by the artists of game-icons.net, CC BY 3.0 · Rules after the SRD 5.1 by Wizards of the Coast, CC BY 4.0
      </footer>
      {loading.value && <LoadDialog onLoad={load} onClose={() => loading.value = false} />}
      {packs.value}
    </main>
  );
}
