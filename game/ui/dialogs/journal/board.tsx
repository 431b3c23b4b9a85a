import { useSignal } from "@preact/signals";
import type { CSSProperties, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { below, mixText } from "../../../../core/math/hash.ts";
import { plural } from "../../../../core/rules/words.ts";
import { worded } from "../../../input/touch.ts";
import { ARROWS, useKeys } from "../../parts/use_keys.ts";
import { CardFace, nameOf } from "./board_cards.tsx";
import { BOARD, type Card, cardTowards, layOutBoard } from "./board_layout.ts";
import { Legend, Threads } from "./board_threads.tsx";
import type { Book, PageProps } from "./book.ts";
import { verdictOn } from "./verdicts.ts";
import { type Kind, type Knot, type Web, webOf } from "./web.ts";

const GROUPS: readonly (readonly [Kind, string])[] = [["person", "People"], ["place", "Places"], ["fact", "Facts"]];
/** In tenths of a degree, either way. It is too little to bring two cards together. */
const MOST_TILT = 12;

function styleOf({ knot, x, y, width, height }: Card): CSSProperties {
  const [across, down] = [
    (units: number) => `${100 * units / BOARD.width}%`,
    (units: number) => `${100 * units / BOARD.height}%`,
  ];
  const tilt = below(mixText(0, knot.key), 2 * MOST_TILT + 1) - MOST_TILT;
  return { left: across(x), top: down(y), width: across(width), height: down(height), rotate: `${tilt / 10}deg` };
}

/** The person with the most threads, or failing that anything. */
function busiest(web: Web): Knot {
  const weight = ({ kind, threads }: Knot) => kind === "person" ? threads.length : 0.5;
  return [...web.values()].reduce((best, knot) => weight(knot) > weight(best) ? knot : best);
}

function Chooser(
  { book, web, centre, onChoose }: { book: Book; web: Web; centre: Knot; onChoose: (key: string) => void },
): VNode {
  const named = useMemo(() => [...web.values()].map((knot) => ({ knot, name: nameOf(book, knot) })), [web]);
  return (
    <select
      aria-label="Centre on"
      value={centre.key}
      onChange={({ currentTarget }) => onChoose(currentTarget.value)}
    >
      {GROUPS.map(([kind, label]) => (
        <optgroup key={kind} label={label}>
          {named.filter(({ knot }) => knot.kind === kind).sort((a, b) => a.name.localeCompare(b.name))
            .map(({ knot: { key }, name }) => <option key={key} value={key}>{name}</option>)}
        </optgroup>
      ))}
    </select>
  );
}

export function BoardPage({ book, chosen }: PageProps): VNode {
  const web = useMemo(() => webOf(book.journal), [book]);
  const centre = web.get(chosen ?? "") ?? busiest(web);
  const trail = useSignal<readonly string[]>([]);
  const turned = useSignal(0);
  const lit = useSignal<Card>();
  const board = useRef<HTMLDivElement>(null);
  const { cards, threads, sheets, kind } = useMemo(() => layOutBoard(centre, turned.value), [
    centre,
    turned.value,
  ]);
  const verdictOf = ({ kind, id }: Knot) => kind === "fact" ? verdictOn(book.facts.get(id), book.facts) : undefined;
  const disputes = [...web.values()].filter((knot) => verdictOf(knot) === "disputed");
  const buttons = () => [...board.current?.querySelectorAll("button") ?? []];

  function centreOn(key: string, behind = [...trail.value, centre.key]): void {
    if (key === centre.key) return;
    trail.value = behind;
    turned.value = 0;
    book.turnTo({ page: "board", entry: key });
  }
  const goBack = () => centreOn(trail.value.at(-1) ?? centre.key, trail.value.slice(0, -1));
  const turn = (by: number) => turned.value = (turned.value + by + sheets) % sheets;
  useLayoutEffect(() => {
    if (!document.activeElement?.closest(".board-tools")) buttons()[0]?.focus();
    lit.value = undefined;
  }, [cards]);
  useKeys((_, { key }) => {
    const [arrow, all] = [ARROWS[key], buttons()];
    const from = cards[all.findIndex((button) => button === document.activeElement)] ?? cards[0]!;
    if (arrow) all[cards.indexOf(cardTowards(cards, from, arrow.x, arrow.y) ?? from)]?.focus();
    else if (key === "Backspace") goBack();
    else if (key === "PageDown" || key === "PageUp") turn(key === "PageUp" ? -1 : 1);
    else return false;
    return true;
  });

  return (
    <div class="board-page">
      <div class="board-tools">
        <button type="button" title="Backspace" aria-disabled={trail.value.length === 0} onClick={goBack}>Back</button>
        <Chooser book={book} web={web} centre={centre} onChoose={centreOn} />
        {disputes.length > 0 && (
          <button
            type="button"
            class="bad"
            title="Go to the next"
            onClick={() => centreOn(disputes[(disputes.indexOf(centre) + 1) % disputes.length]!.key)}
          >
            ≠ {plural(disputes.length, "disputed fact")}
          </button>
        )}
        {sheets > 1 && (
          <span class="sheets">
            <button type="button" aria-label="Previous sheet" title="Page Up" onClick={() => turn(-1)}>‹</button>
            Sheet {turned.value + 1} of {sheets}
            <button type="button" aria-label="Next sheet" title="Page Down" onClick={() => turn(1)}>›</button>
          </span>
        )}
        <Legend />
      </div>
      <div class="cork">
        <div ref={board} class="pinboard" role="group" aria-label="Cards">
          {kind === "dispute" && <h3>These cannot both be so</h3>}
          {cards.map((card) => (
            <button
              type="button"
              key={`${card.x} ${card.knot.key}`}
              class={`pinned ${card.knot.kind} ${card.rank} ${verdictOf(card.knot) ?? ""}`}
              style={styleOf(card)}
              title={card.rank === "centre" ? undefined : nameOf(book, card.knot)}
              aria-current={card === cards[0]}
              onClick={() => centreOn(card.knot.key)}
              onFocus={() => lit.value = card}
              onBlur={() => lit.value = undefined}
              onPointerMove={() => lit.value = card}
              onPointerLeave={() => lit.value = undefined}
            >
              <CardFace book={book} card={card} />
            </button>
          ))}
          <Threads
            threads={threads}
            lit={lit.value === cards[0] || lit.value?.rank === "centre" ? undefined : lit.value}
          />
          {kind !== "quarrels" && (
            <p class="hint">
              {worded(
                "Click a card, or use the arrows and Enter, to follow its threads",
                "Drag the board about, and tap a card to follow its threads",
              )}
            </p>
          )}
        </div>
      </div>
    </div>
  );
}
