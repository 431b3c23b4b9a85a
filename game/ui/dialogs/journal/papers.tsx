import type { VNode } from "preact";
import { Icon } from "../../parts/icon.tsx";
import { Paper } from "../../parts/paper.tsx";
import type { PageProps } from "./book.ts";

export function PapersPage({ book, chosen }: PageProps): VNode {
  const papers = book.journal.papers.toReversed();
  const shown = papers.find(({ id }) => id === chosen) ?? papers[0]!;
  return (
    <div class="spread">
      <nav class="index papers" aria-label="Papers">
        <div>
          {papers.map(({ id, title, puzzle }) => (
            <button
              type="button"
              key={id}
              aria-pressed={id === shown.id}
              onClick={() => book.turnTo({ page: "papers", entry: id })}
            >
              <Icon name={puzzle ? "magnifying-glass" : "papers"} />
              <span>
                {title}
                {puzzle && puzzle.state !== "solved" && <small>Something in it does not fit</small>}
              </span>
            </button>
          ))}
        </div>
      </nav>
      <Paper key={shown.id} paper={shown} onPick={(row) => book.send({ type: "pick_row", paper: shown.id, row })} />
    </div>
  );
}
