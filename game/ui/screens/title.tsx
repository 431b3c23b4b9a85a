import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { baseContent } from "../../packs/shipped.ts";
import { saves } from "../../saves/store.ts";
import { summarise, type Summary } from "../../saves/summary.ts";
import { downloadStored } from "../dialogs/download.ts";
import { Settings } from "../dialogs/open_settings.tsx";
import type { Errand } from "../dialogs/saves/load.tsx";
import { StorageNotice } from "../hud/storage_notice.tsx";
import { DropZone, ImportButton } from "../parts/file_inlet.tsx";
import { dayAndTime, facts } from "../words.ts";
import { ReloadOffer } from "./reload_offer.tsx";

/** The rest of the game, which is fetched once the title is up. */
const launcher = () => import("../../launch.tsx");

export function TitleScreen({ error: initialError }: { error?: string }): VNode {
  const latest = useSignal<Summary | null>();
  const seed = useSignal(new URLSearchParams(location.search).get("seed") ?? "");
  const loading = useSignal<VNode>();
  const error = useSignal(initialError);
  const crest = useSignal<VNode>();
  const sheet = useSignal<VNode>();
  const attempt = (job: Promise<unknown>) => job.catch((fault: Error) => error.value = fault.message);
  const load = async (bytes: Uint8Array) => (await launcher()).resume(bytes);
  async function openPacks(): Promise<void> {
    const { PacksScreen } = await import("./packs/screen.tsx");
    sheet.value = <PacksScreen onClose={() => sheet.value = undefined} />;
  }
  function findLatest(): void {
    saves.list().then((listings) => latest.value = summarise(listings)[0] ?? null, () => latest.value = null);
  }
  async function openLoad(errand?: Errand): Promise<void> {
    const { LoadDialog } = await import("../dialogs/saves/load.tsx");
    function onClose(): void {
      loading.value = undefined;
      findLatest();
    }
    loading.value = <LoadDialog errand={errand} onLoad={load} onClose={onClose} />;
  }
  const importFile = (file: File) => attempt(openLoad({ file }));
  const carryOn = (save: Summary) =>
    saves.read(save.slot).then(load).catch((fault) => openLoad({ refused: save, fault }));

  useLayoutEffect(findLatest, [saves.trouble.value]);
  useEffect(() => {
    if (latest.value === undefined) return;
    performance.mark("title");
    attempt(baseContent());
    attempt(launcher().then(({ Crest }) => crest.value = <Crest />));
  }, [latest.value === undefined]);

  const save = latest.value;
  return (
    <DropZone onFile={importFile}>
      <main class="title">
        <div class="crest" aria-hidden="true">{crest.value}</div>
        <h1>Theriapolis</h1>
        <p class="tagline">A continent of animal folk, from map to doorstep</p>
        <div class="menu">
          <button
            type="button"
            class={save ? "primary" : ""}
            disabled={!save}
            onClick={() => save && attempt(carryOn(save))}
          >
            Continue
          </button>
          {save && (
            <small>{facts(save.hero, save.clock !== undefined && dayAndTime(save.clock), save.place, save.flaw)}</small>
          )}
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
          <button type="button" onClick={() => attempt(openLoad())}>Load</button>
          <button type="button" onClick={() => attempt(openPacks())}>Packs</button>
          <button type="button" onClick={() => sheet.value = <Settings onClose={() => sheet.value = undefined} />}>
            Settings
          </button>
          <div class="transfer">
            <button
              type="button"
              aria-label="Export the newest save"
              disabled={!save}
              onClick={() => save && attempt(downloadStored(save))}
            >
              Export
            </button>
            <ImportButton onFile={importFile}>Import</ImportButton>
          </div>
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
        <StorageNotice />
        {error.value && <p class="bad" role="alert">{error.value}</p>}
        <ReloadOffer />
        <footer class="dim">
          Icons by the artists of game-icons.net, CC BY 3.0 · Rules after the SRD 5.1 by Wizards of the Coast, CC BY 4.0
        </footer>
        {loading.value}
        {sheet.value}
      </main>
    </DropZone>
  );
}
