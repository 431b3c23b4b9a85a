/** The pad's own dialogs for a drop-down list and a text field. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Dialog } from "../../ui/parts/dialog.tsx";
import { editing, type Field, setValue } from "./controls.ts";

const LETTERS = [..."1234567890qwertyuiopasdfghjkl'zxcvbnm,.-"];

function close(): void {
  editing.value = undefined;
}

function titleOf(control: HTMLSelectElement | Field): string {
  return control.ariaLabel ?? control.labels?.[0]?.firstChild?.textContent?.trim() ?? "";
}

export function OptionList({ list }: { list: HTMLSelectElement }): VNode {
  return (
    <Dialog title={titleOf(list)} class="pad-options" onClose={close}>
      <div class="menu">
        {[...list.options].map(({ value, label, selected, disabled }) => (
          <button
            type="button"
            key={value}
            aria-pressed={selected}
            autofocus={selected}
            disabled={disabled}
            onClick={() => (close(), setValue(list, value))}
          >
            {label}
          </button>
        ))}
      </div>
    </Dialog>
  );
}

/** Nothing reaches the field until Done. A text that was selected is typed over, as it would be by keys. */
export function Letters({ field }: { field: Field }): VNode {
  const text = useSignal(field.value);
  const isSelected = useSignal(field.selectionStart !== field.selectionEnd);
  const isShifted = useSignal(false);
  const kept = isSelected.value ? "" : text.value;
  const startsName = /name/i.test(titleOf(field)) && /(^|\s)$/.test(kept);
  const cased = (letter: string) => startsName === isShifted.value ? letter : letter.toUpperCase();
  function write(next: string): void {
    if (field.maxLength < 0 || next.length <= field.maxLength) text.value = next;
    isSelected.value = isShifted.value = false;
  }
  return (
    <Dialog title={titleOf(field)} class="pad-letters" onClose={close}>
      <output>{isSelected.value ? <mark>{text.value}</mark> : text.value}</output>
      <div class="letters">
        {LETTERS.map((letter) => (
          <button
            type="button"
            key={letter}
            autofocus={letter === "g"}
            onClick={() => write(kept + cased(letter))}
          >
            {cased(letter)}
          </button>
        ))}
      </div>
      <div class="buttons">
        <button type="button" onClick={() => isShifted.value = !isShifted.value}>Shift</button>
        <button type="button" data-pad-button="Y" onClick={() => write(`${kept} `)}>Space</button>
        <button type="button" data-pad-button="X" onClick={() => write([...kept].slice(0, -1).join(""))}>Erase</button>
        <button
          type="button"
          class="primary"
          data-pad-button="Start"
          onClick={() => (close(), setValue(field, text.value))}
        >
          Done
        </button>
      </div>
    </Dialog>
  );
}
