import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { FactEntry } from "../../../../core/play/journal/mod.ts";
import { matches } from "../../parts/filter.tsx";
import type { PageProps } from "./book.ts";
import { FactRow, Search } from "./parts.tsx";

interface Heading {
  readonly name: string;
  readonly holds: (fact: FactEntry) => boolean;
}

const EVERYTHING: Heading = { name: "Everything", holds: () => true };
const CROSS_HEADINGS: readonly Heading[] = [
  { name: "Unread", holds: ({ isUnread }) => isUnread },
  { name: "Disputed", holds: ({ contradicts }) => contradicts.length > 0 },
  { name: "Your lies", holds: ({ how }) => how === "invented" },
];

function headingsOf(facts: readonly FactEntry[]): Heading[] {
  const categories = [...new Set(facts.map(({ category }) => category))].sort()
    .map((name): Heading => ({ name, holds: ({ category }) => category === name }));
  return [EVERYTHING, ...categories, ...CROSS_HEADINGS.filter(({ holds }) => facts.some(holds))];
}

export function FactsPage({ book, chosen }: PageProps): VNode {
  const search = useSignal("");
  const headings = headingsOf(book.journal.facts);
  const heading = headings.find(({ name }) => name === chosen) ?? EVERYTHING;
  const found = book.journal.facts.filter(({ text, topic, source, learntAt }) =>
    matches(search.value, text, topic, source, learntAt)
  );
  const shown = found.filter(heading.holds);
  return (
    <div class="spread">
      <nav class="index" aria-label="Categories">
        <Search label="Search the facts" text={search.value} onText={(text) => search.value = text} />
        <div>
          {headings.map((one) => (
            <button
              type="button"
              key={one.name}
              class={one === CROSS_HEADINGS.find((cross) => headings.includes(cross)) ? "apart" : ""}
              aria-pressed={one === heading}
              onClick={() => book.turnTo({ page: "facts", entry: one.name })}
            >
              <span>{one.name}</span> <data>{found.filter(one.holds).length}</data>
            </button>
          ))}
        </div>
      </nav>
      <section key={heading.name} class="leaf" aria-label="Entries" tabIndex={0}>
        <h3>
          {heading.name} <small>newest first</small>
        </h3>
        <ul>{shown.map((fact) => <FactRow key={fact.id} book={book} fact={fact} />)}</ul>
        {shown.length === 0 && <p class="blank">Nothing here has those words in it.</p>}
      </section>
    </div>
  );
}
