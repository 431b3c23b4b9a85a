/** The choice of packs, beside the hero in the making. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Content } from "@theriapolis/core";
import { turnOff, turnOn } from "../../../packs/shelf.ts";
import { BASE_IDS, CLASSIC } from "../../../packs/shipped.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { Trouble } from "../packs/trouble.tsx";

/** `onChange` takes up the packs that are now on. */
export function PackChoice({ content, onChange }: { content: Content; onChange: () => Promise<void> }): VNode {
  const dialog = useSignal<VNode>();
  const { id, name } = CLASSIC.manifest;
  const isOn = content.packs.some((pack) => pack.id === id);
  const others = content.packs.length - BASE_IDS.length - Number(isOn);
  function tell(fault: unknown): void {
    dialog.value = (
      <Dialog title="Packs" class="packs" onClose={() => dialog.value = undefined}>
        <Trouble upshot="The packs are as they were" fault={fault} />
      </Dialog>
    );
  }
  async function openShelf(): Promise<void> {
    const { PacksScreen } = await import("../packs/screen.tsx");
    function close(): void {
      dialog.value = undefined;
      onChange().catch(tell);
    }
    dialog.value = <PacksScreen onClose={close} />;
  }
  return (
    <div class="pack-choice">
      <label>
        <input
          type="checkbox"
          checked={isOn}
          onChange={() => (isOn ? turnOff(id) : turnOn(id)).then(onChange).catch(tell)}
        />
        {name}
      </label>
      <button type="button" onClick={() => openShelf().catch(tell)}>Packs{others > 0 && ` (${others})`}</button>
      {dialog.value}
    </div>
  );
}
