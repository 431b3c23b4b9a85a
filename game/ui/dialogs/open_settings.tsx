import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Dialog } from "../parts/dialog.tsx";

/** The Settings dialog, which is fetched when it is first opened. */
export function Settings({ onClose }: { onClose: () => void }): VNode | null {
  const dialog = useSignal<VNode | null>(null);
  useLayoutEffect(() => {
    import("./settings.tsx").then(
      ({ SettingsDialog }) => dialog.value = <SettingsDialog onClose={onClose} />,
      () =>
        dialog.value = (
          <Dialog title="Settings" onClose={onClose}>
            <p class="bad" role="alert">
              The settings could not be fetched. Check the connection, and reload the page.
            </p>
          </Dialog>
        ),
    );
  }, []);
  return dialog.value;
}
