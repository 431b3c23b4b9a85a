/** Dialogs that are fetched when they are first opened. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "../parts/dialog.tsx";

type Closable = (props: { onClose: () => void }) => VNode | null;

function fetched(title: string, fetchIt: () => Promise<Closable>): Closable {
  return ({ onClose }) => {
    const dialog = useSignal<VNode | null>(null);
    useLayoutEffect(() => {
      const failure = (
        <Dialog title={title} onClose={onClose}>
          <p class="bad" role="alert">This part of the game did not load. Reload the page.</p>
        </Dialog>
      );
      fetchIt().then((Found) => dialog.value = <Found onClose={onClose} />, () => dialog.value = failure);
    }, []);
    return dialog.value;
  };
}

export const Settings: Closable = fetched("Settings", async () => (await import("./settings.tsx")).SettingsDialog);
export const Credits: Closable = fetched("Credits", async () => (await import("./credits.tsx")).CreditsDialog);
