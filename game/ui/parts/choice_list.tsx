import type { VNode } from "preact";

interface Props<Key extends string> {
  label: string;
  /** Each option's value and its words. */
  options: readonly (readonly [Key, string])[];
  value: Key;
  onChoose: (value: Key) => void;
}

export function entriesOf<Key extends string>(words: Readonly<Record<Key, string>>): [Key, string][] {
  return Object.keys(words).filter((key): key is Key => key in words).map((key) => [key, words[key]]);
}

/** A drop-down list. */
export function ChoiceList<Key extends string>({ label, options, value, onChoose }: Props<Key>): VNode {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChoose(options[currentTarget.selectedIndex]![0])}
    >
      {options.map(([key, words]) => <option key={key} value={key}>{words}</option>)}
    </select>
  );
}
