import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { baseContent } from "../../packs/shipped.ts";
import { saves } from "../../saves/store.ts";
import { summarise, type Summary } from "../../saves/summary.ts";
import { showsVista } from "../../settings.ts";
import { downloadStored } from "../dialogs/download.ts";
import { Credits, Settings } from "../dialogs/fetched.tsx";
import type { Errand } from "../dialogs/saves/load.tsx";
import { StorageNotice } from "../hud/storage_notice.tsx";
import { DropZone, ImportButton } from "../parts/file_inlet.tsx";
import { dayAndTime, dotted } from "../../words.ts";
import { ReloadOffer } from "./reload_offer.tsx";

/** The rest of the game, which is fetched once the title is up. */
const launcher = () => import("../../launch.tsx");

/** A player who goes straight into a game never fetches or waits for the map behind the title. */
const VISTA_AFTER_MS = 800;

export function TitleScreen({ error: initialError }: { error?: string }): VNode {
  const latest = useSignal<Summary | null>();
  const seed = useSignal(new URLSearchParams(location.search).get("seed") ?? "");
  const loading = useSignal<VNode>();
  const error = useSignal(initialError);
  const crest = useSignal<VNode>();
  const sheet = useSignal<VNode>();
  const vista = useSignal<VNode>();
  const isOpening = useSignal(false);
  const closeSheet = () => sheet.value = undefined;
  const attempt = (job: Promise<unknown>) => job.catch((fault: Error) => error.value = fault.message);
  async function load(bytes: Uint8Array): Promise<void> {
    isOpening.value = true;
    await launcher().then(({ resume }) => resume(bytes)).finally(() => isOpening.value = false);
  }
  async function openPacks(): Promise<void> {
    const { PacksScreen } = await import("./packs/screen.tsx");
    sheet.value = <PacksScreen onClose={closeSheet} />;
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
  const wantsVista = crest.value !== undefined && showsVista.value && !isOpening.value;
  useEffect(() => {
    if (!wantsVista || vista.value) return;
    // The title does without its map, if that cannot be fetched.
    const fetchVista = () => import("./vista.tsx").then(({ Vista }) => vista.value = <Vista seed={seed} />, () => {});
    const timer = setTimeout(fetchVista, VISTA_AFTER_MS);
    return () => clearTimeout(timer);
  }, [wantsVista]);

  const save = latest.value;
  return (
    <DropZone onFile={importFile}>
      <main class="title front">
        {showsVista.value && vista.value}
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
            <small>
              {dotted(save.hero, save.clock !== undefined && dayAndTime(save.clock), save.place, save.flaw)}
            </small>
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
          <div class="transfer">
            <button type="button" onClick={() => attempt(openLoad())}>Load</button>
            <button type="button" onClick={() => attempt(openPacks())}>Packs</button>
          </div>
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
          <div class="transfer">
            <button type="button" onClick={() => sheet.value = <Settings onClose={closeSheet} />}>Settings</button>
            <button type="button" onClick={() => sheet.value = <Credits onClose={closeSheet} />}>Credits</button>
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
