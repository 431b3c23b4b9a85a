/** Installs, updates and removes packs, and turns them on for a new game. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { PackError } from "../../../../content/load/pack_error.ts";
import { MAX_PACK_FILES } from "../../../../content/load/source.ts";
import { idsOf, type Pack, withRequired } from "../../../packs/pack.ts";
import { MOST_MEGABYTES, type PickedFile } from "../../../packs/picked.ts";
import { allPacks, examine, removePack, served, turnedOn, turnOff, turnOn } from "../../../packs/shelf.ts";
import { installedPacks, keepPack } from "../../../packs/store.ts";
import { worded } from "../../../input/touch.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { PackCard } from "./card.tsx";
import { filesDropped, filesPicked } from "./handed_files.ts";
import { useQuestion } from "./question.tsx";
import { Trouble } from "./trouble.tsx";

export function PacksScreen({ onClose }: { onClose: () => void }): VNode {
  const packs = useSignal<readonly Pack[]>([]);
  const news = useSignal<VNode>();
  const isBusy = useSignal(false);
  const queue = useRef(Promise.resolve());
  const isDraggedOver = useSignal(false);
  const { question, ask } = useQuestion();
  const tell = (upshot: string) => (fault: unknown) => void (news.value = <Trouble upshot={upshot} fault={fault} />);
  const list = () => allPacks().then((all) => packs.value = all, tell("The packs could not be listed"));

  /** One job at a time. `upshot` heads its failure. */
  function run(upshot: string, job: () => Promise<unknown>): void {
    queue.current = queue.current.then(async () => {
      [isBusy.value, news.value] = [true, undefined];
      await job().catch(tell(upshot));
      await list();
      isBusy.value = false;
    });
  }
  useEffect(() => void list(), [served.value]);

  function install(picking: PickedFile[] | Promise<PickedFile[]>): void {
    run("Nothing was installed", async () => {
      const { pack, problems } = await examine(await picking);
      if (!pack) throw new PackError(problems);
      const { id, name, version } = pack.manifest;
      const old = (await installedPacks()).find(({ manifest }) => manifest.id === id)?.manifest;
      if (old && !await ask(`Replace ${old.name} ${old.version} with ${version}?`, "Update", id, packs.value)) return;
      await keepPack(pack);
      news.value = <p class="good" role="status">{name} is {old ? "updated" : "installed"}.</p>;
      if (old && !turnedOn.value.includes(id)) return;
      await turnOn(id).catch(async (fault) => {
        await turnOff(id);
        tell(`${name} is installed but off, since it does not load beside the packs that are on`)(fault);
      });
    });
  }
  function remove({ manifest: { id, name } }: Pack): void {
    run(`${name} was not removed`, async () => {
      if (await ask(`Remove ${name}?`, "Remove", id, packs.value)) await removePack(id);
    });
  }
  function onDragOver(event: DragEvent): void {
    event.preventDefault();
    isDraggedOver.value = true;
  }
  function onDrop(event: DragEvent): void {
    event.preventDefault();
    isDraggedOver.value = false;
    if (event.dataTransfer?.files.length) install(filesDropped(event.dataTransfer));
  }

  const on = withRequired(packs.value, [...turnedOn.value, ...idsOf(served.value)]);
  const onPick = ({ currentTarget }: { currentTarget: HTMLInputElement }) => install(filesPicked(currentTarget));
  return (
    <div
      class="packs-screen"
      onDragOver={onDragOver}
      onDragLeave={() => isDraggedOver.value = false}
      onDrop={onDrop}
    >
      <Dialog title="Packs" class="packs" onClose={onClose}>
        <p class="dim">A new game has the packs that are ticked. A save keeps those that it began with.</p>
        <div class="inlet" data-welcome={isDraggedOver.value} aria-busy={isBusy.value}>
          <p>
            {isBusy.value && !question
              ? "Checking…"
              : `${worded("Drop a zip or a folder here", "Choose a pack")} to install or update it`}
          </p>
          <div class="buttons">
            <label class="button">
              Choose a zip <input type="file" accept=".zip" onChange={onPick} />
            </label>
            <label class="button">
              Choose a folder
              <input type="file" ref={(input) => void input?.setAttribute("webkitdirectory", "")} onChange={onPick} />
            </label>
          </div>
          <small>
            Up to {MAX_PACK_FILES.toLocaleString("en-GB")} files and {MOST_MEGABYTES} MB of JSON, kept in this browser
          </small>
        </div>
        {news.value}
        <ul aria-label="Packs">
          {packs.value.map((pack) => {
            const { id, name, requires } = pack.manifest;
            const isOn = on.includes(pack);
            return (
              <PackCard
                key={id}
                pack={pack}
                isOn={isOn}
                needs={packs.value.filter((one) => requires.includes(one.manifest.id)).map((one) => one.manifest.name)}
                onFlip={() => run(`${name} stays ${isOn ? "on" : "off"}`, () => isOn ? turnOff(id) : turnOn(id))}
                onRemove={() => remove(pack)}
                onFault={tell(`${name} could not be fetched`)}
              />
            );
          })}
        </ul>
        <a href="my_pack.zip" download>Download a pack to start from</a>
        {question}
      </Dialog>
    </div>
  );
}
