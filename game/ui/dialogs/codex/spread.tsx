import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { matches, onArrows } from "../../parts/filter.tsx";
import { Search } from "../journal/parts.tsx";

export interface Entry {
  readonly key: string;
  readonly name: string;
  readonly heading?: string;
  readonly mark: VNode;
  /** What a search looks through, besides the name. */
  readonly words: string;
  readonly leaf: () => ComponentChildren;
}

/** Those with the words in their names come first. */
function found(entries: readonly Entry[], typed: string): Entry[] {
  const named = entries.filter(({ name }) => matches(typed, name));
  const others = entries.filter(({ name, words }) => !matches(typed, name) && matches(typed, name, words));
  return [...named, ...others.map((entry) => ({ ...entry, heading: "Mentioned in" }))];
}

/** An index that can be searched, and beside it the entry that is chosen. */
export function Spread({ label, entries }: { label: string; entries: readonly Entry[] }): VNode {
  const [search, chosen] = [useSignal(""), useSignal<string>()];
  const listed = found(entries, search.value);
  const open = listed.find(({ key }) => key === chosen.value) ?? listed[0];
  function onText(text: string): void {
    search.value = text;
    chosen.value = undefined;
  }
  return (
    <div class="spread">
      <nav class="index" aria-label="Index" onKeyDown={onArrows}>
        <Search label={label} text={search.value} onText={onText} />
        <div>
          {[...Map.groupBy(listed, ({ heading }) => heading)].map(([heading, group]) => (
            <section key={heading}>
              {heading && (
                <h3>
                  {heading} <data>{group.length}</data>
                </h3>
              )}
              {group.map(({ key, name, mark }) => (
                <button
                  type="button"
                  key={key}
                  aria-pressed={key === open?.key}
                  onClick={() => chosen.value = key}
                >
                  {mark} <span>{name}</span>
                </button>
              ))}
            </section>
          ))}
        </div>
      </nav>
      <section key={open?.key} class="leaf person" aria-label="Entry" tabIndex={0}>
        {open ? open.leaf() : <p class="blank">Nothing here has those words in it.</p>}
      </section>
    </div>
  );
}
