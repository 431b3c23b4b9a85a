/** The lines that a page of settings is made of. */
import type { Signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { ChoiceList, entriesOf } from "../../parts/choice_list.tsx";

interface Words {
  label: string;
  note?: string;
}

/** A control, with its name and what it does. */
export function Row({ label, note, children }: Words & { children: ComponentChildren }): VNode {
  return (
    <label class="setting">
      <span>{label}{note && <small>{note}</small>}</span>
      {children}
    </label>
  );
}

export function ChoiceRow<Key extends string>(
  { label, note, names, setting }: Words & { names: Readonly<Record<Key, string>>; setting: Signal<Key> },
): VNode {
  return (
    <Row label={label} note={note}>
      <ChoiceList
        label={label}
        options={entriesOf(names)}
        value={setting.value}
        onChoose={(to) => setting.value = to}
      />
    </Row>
  );
}

export function SwitchRow({ label, note, setting }: Words & { setting: Signal<boolean> }): VNode {
  return (
    <Row label={label} note={note}>
      <input
        type="checkbox"
        aria-label={label}
        checked={setting.value}
        onChange={({ currentTarget }) => setting.value = currentTarget.checked}
      />
    </Row>
  );
}
