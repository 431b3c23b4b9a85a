import type { VNode } from "preact";
import type { ReputeEntry, StandingEntry } from "../../../../core/play/journal/mod.ts";
import { capitalised, plural } from "../../../../core/rules/words.ts";
import { alignmentName, reputeOf, REPUTES } from "../../../../core/society/standing.ts";
import { calendar } from "../../../../core/world/clock.ts";
import { Portrait } from "../../parts/icon.tsx";
import type { Book, PageProps } from "./book.ts";

const SCORES = Array.from({ length: 201 }, (_, index) => index - 100);

/** How many scores there are of each kind, in order, so that what is drawn follows the rules' own bounds. */
function bandsOf(kindOf: (score: number) => string): number[] {
  return [...Map.groupBy(SCORES, kindOf).values()].map(({ length }) => length);
}

const LEANINGS = bandsOf((law) => alignmentName({ law, good: 0 })).map((scores) => `${scores}fr`).join(" ");
const TIERS = bandsOf(reputeOf);
const CELLS = [100, 0, -100].flatMap((good) => [100, 0, -100].map((law) => alignmentName({ law, good })));

function signed(score: number): string {
  return score > 0 ? `+${score}` : String(score).replace("-", "−");
}

function Alignment({ book, standing: { law, good, name } }: { book: Book; standing: StandingEntry }): VNode {
  return (
    <section class="leaf alignment" aria-label="Alignment">
      <h3>{name}</h3>
      <div class="compass" role="img" aria-label={`Law ${law}, good ${good}`}>
        {["Good", "Lawful", "Chaotic", "Evil"].map((pole) => <b key={pole} style={{ gridArea: pole }}>{pole}</b>)}
        <div style={{ gridTemplate: `${LEANINGS} / ${LEANINGS}` }}>
          {CELLS.map((cell) => <i key={cell} title={cell} class={cell === name ? "here" : ""} />)}
          <span style={{ left: `${50 - law / 2}%`, top: `${50 - good / 2}%` }}>
            <Portrait look={book.hero.look} />
          </span>
        </div>
      </div>
      <p>
        Law <b>{signed(law)}</b> · Good <b>{signed(good)}</b>
      </p>
      <small>Alignment moves with the deed, whether or not anyone sees it.</small>
    </section>
  );
}

function pricesInWords(percent: number): string {
  return percent === 0 ? "Usual" : `${Math.abs(percent)}% ${percent > 0 ? "dearer" : "cheaper"}`;
}

function dayOf(time: number, now: number): string {
  const { day } = calendar(time);
  return day === calendar(now).day ? "Today" : `Day ${day}`;
}

function Bounties({ book: { bounties, clock } }: { book: Book }): VNode | null {
  return bounties.length === 0 ? null : (
    <ul class="bounties" aria-label="Bounties">
      {bounties.map(({ town, name, fangs, told }) => (
        <li key={town}>
          <span class="kicker">Wanted in {name}</span>
          <b>{plural(fangs, "fang")}</b>
          <small>Told: {dayOf(told, clock).toLowerCase()}</small>
        </li>
      ))}
    </ul>
  );
}

function Row({ entry, clock }: { entry: ReputeEntry; clock: number }): VNode {
  const { name, score, repute, prices, time } = entry;
  return (
    <tr>
      <th scope="row">{name}</th>
      <td data-repute={repute}>
        <b>{capitalised(repute)}</b> {signed(score)}
      </td>
      <td>
        <span class="gauge" style={{ "--share": `${50 + score / 2}%` }}>
          {REPUTES.map((tier, index) => (
            <i key={tier} data-repute={tier} title={capitalised(tier)} style={{ flex: TIERS[index] }} />
          ))}
        </span>
      </td>
      <td>{prices !== undefined && pricesInWords(prices)}</td>
      <td>{dayOf(time, clock)}</td>
    </tr>
  );
}

export function StandingPage({ book }: PageProps): VNode {
  const { standing } = book.journal;
  const groups = [["Towns", standing.towns, "Prices"], ["Factions", standing.factions, ""]] as const;
  return (
    <div class="spread standing">
      <Alignment book={book} standing={standing} />
      <section class="leaf" aria-label="Reputation" tabIndex={0}>
        <h3>
          Reputation <small>as you last felt it: news may have arrived since</small>
        </h3>
        <Bounties book={book} />
        <table>
          {groups.map(([title, entries, prices]) => (
            <tbody key={title}>
              <tr class="heads">
                <th scope="col">{title}</th>
                <th scope="col" colSpan={2}>Standing</th>
                {prices ? <th scope="col">{prices}</th> : <td />}
                <th scope="col">As of</th>
              </tr>
              {entries.map((entry) => <Row key={entry.id} entry={entry} clock={book.clock} />)}
            </tbody>
          ))}
        </table>
      </section>
    </div>
  );
}
