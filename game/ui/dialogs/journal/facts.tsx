import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { FactEntry } from "../../../../core/play/journal/mod.ts";
import { matches } from "../../parts/filter.tsx";
import type { Book, PageProps } from "./book.ts";
import { FactRow, Search } from "./parts.tsx";
import { verdictOn } from "./verdicts.ts";

interface Heading {
  readonly name: string;
  readonly holds: (fact: FactEntry) => boolean;
}

const EVERYTHING: Heading = { name: "Everything", holds: () => true };

function categoriesOf(facts: readonly FactEntry[]): Heading[] {
  return [...new Set(facts.map(({ category }) => category))].sort()
    .map((name) => ({ name, holds: ({ category }) => category === name }));
}

function crossHeadingsOf({ journal, facts }: Book): Heading[] {
  const all: Heading[] = [
    { name: "Unread", holds: ({ isUnread }) => isUnread },
    { name: "Disputed", holds: (fact) => verdictOn(fact, facts) === "disputed" },
    { name: "Disproved", holds: ({ isDisproved }) => isDisproved },
    { name: "Your lies", holds: ({ how }) => how === "invented" },
  ];
  return all.filter(({ holds }) => journal.facts.some(holds));
}

export function FactsPage({ book, chosen }: PageProps): VNode {
  const search = useSignal("");
  const cross = crossHeadingsOf(book);
  const headings = [EVERYTHING, ...categoriesOf(book.journal.facts), ...cross];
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
              class={one === cross[0] ? "apart" : ""}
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
