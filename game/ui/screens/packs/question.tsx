/** Asks before a pack is replaced or removed, and says what leans on it. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Pack } from "../../../packs/pack.ts";
import { slotName } from "../../../saves/slots.ts";
import { saves as store } from "../../../saves/store.ts";
import { summarise } from "../../../saves/summary.ts";
import { Confirm } from "../../parts/dialog.tsx";
import { dayAndTime, dotted } from "../../../words.ts";

type Ask = (question: string, verb: string, id: string, packs: readonly Pack[]) => Promise<boolean>;

export function useQuestion(): { question?: VNode; ask: Ask } {
  const shown = useSignal<VNode>();
  const ask: Ask = async (question, verb, id, packs) => {
    const saves = summarise(await store.list()).filter((save) => save.packs.includes(id));
    const needing = packs.filter(({ manifest }) => manifest.requires.includes(id)).map(({ manifest }) => manifest.name);
    const { promise, resolve } = Promise.withResolvers<boolean>();
    shown.value = (
      <Confirm question={question} verb={verb} onAnswer={resolve}>
        {needing.length > 0 && <p>It is needed by {needing.join(", ")}.</p>}
        <p>{saves.length > 0 ? "These saves use it:" : "No save in this browser uses it."}</p>
        <ul class="dim">
          {saves.map(({ slot, hero, clock }) => (
            <li key={slot}>{dotted(slotName(slot), hero, clock !== undefined && dayAndTime(clock))}</li>
          ))}
        </ul>
        {saves.length > 0 && <p>They are kept. One that misses anything of the pack's can go on in a copy.</p>}
      </Confirm>
    );
    return await promise.finally(() => shown.value = undefined);
  };
  return { question: shown.value, ask };
}
