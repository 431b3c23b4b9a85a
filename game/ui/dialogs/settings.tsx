import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Dialog } from "../parts/dialog.tsx";
import { PAGES } from "./settings/pages.ts";

export function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  const open = useSignal(PAGES[0]!);
  const { title, Body } = open.value;
  return (
    <Dialog title="Settings" class="settings" onClose={onClose}>
      <div class="buttons" role="group" aria-label="Page">
        {PAGES.map((page) => (
          <button
            type="button"
            key={page.title}
            aria-pressed={page === open.value}
            onClick={() => open.value = page}
          >
            {page.title}
          </button>
        ))}
      </div>
      <section aria-label={title}>
        <Body />
      </section>
    </Dialog>
  );
}
