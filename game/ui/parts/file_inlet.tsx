/** The two ways to hand the page a save: choosing its file, and dropping it. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";

interface Props {
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function ImportButton({ onFile, children }: Props): VNode {
  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen twice.
    input.value = "";
    if (file) onFile(file);
  }
  return (
    <label class="button">
      {children}
      <input type="file" accept=".trps" onChange={({ currentTarget }) => choose(currentTarget)} />
    </label>
  );
}

/** Takes a file dropped on its children, or on a dialog's backdrop, unless one of them has taken it. */
export function DropZone({ onFile, children }: Props): VNode {
  const isDraggedOver = useSignal(false);
  function claim(event: DragEvent): boolean {
    const isMine = !event.defaultPrevented && event.dataTransfer?.types.includes("Files") === true;
    if (isMine) event.preventDefault();
    return isMine;
  }
  function onDrop(event: DragEvent): void {
    isDraggedOver.value = false;
    const file = claim(event) && event.dataTransfer?.files[0];
    if (file) onFile(file);
  }
  return (
    <div
      class="drop-zone"
      data-welcome={isDraggedOver.value}
      onDragOver={(event) => isDraggedOver.value = claim(event)}
      onDragLeave={() => isDraggedOver.value = false}
      onDrop={onDrop}
    >
      {children}
    </div>
  );
}
