import type { VNode } from "preact";
import type { Link, Trace } from "../../../../core/play/journal/mod.ts";
import type { Way } from "../../../../core/society/knowledge/fact.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { Icon } from "../../parts/icon.tsx";
import { dayAndTime } from "../../../words.ts";
import type { Book, PageProps } from "./book.ts";
import { Face, GoTo, WAY_ICONS } from "./parts.tsx";

const ANSWERS: Readonly<Record<Way, string>> = {
  saw: "Saw it",
  heard: "Heard it happen",
  smelled: "Smelled it",
  examined: "Found the signs",
  told: "Was told",
  overheard: "Overheard it",
  background: "Has long known it",
  did: "Had a hand in it",
  invented: "Made it up",
};

function LinkCard({ book, link: { who, answer }, part }: { book: Book; link: Link; part: string }): VNode {
  const person = who === PARTY ? book.hero : book.people.get(who);
  return (
    <li class={answer || who === PARTY ? "" : "next"}>
      <button type="button" disabled={who === PARTY} onClick={() => book.turnTo({ page: "people", entry: who })}>
        <span class="kicker">{part}</span>
        <Face person={person} />
        <b>{person?.name ?? "Someone"}</b>
        {answer
          ? (
            <>
              <span>
                <Icon name={WAY_ICONS[answer.how]} /> {ANSWERS[answer.how]}
              </span>
              <small>{answer.town} · {dayAndTime(answer.since)}</small>
            </>
          )
          : (
            <small>
              {who === PARTY ? "You let it out" : book.people.get(who)?.seen?.where ?? book.people.get(who)?.town}
            </small>
          )}
      </button>
    </li>
  );
}

function Chain({ book, trace: { text, links, next } }: { book: Book; trace: Trace }): VNode {
  function partOf(index: number): string {
    if (index === links.length - 1) return next ? "Ask next" : "The source";
    return index === 0 ? "Told you" : "Passed it on";
  }
  const name = book.people.get(next ?? "")?.name;
  return (
    <article class="trace">
      <h3>{text}</h3>
      <p>
        {next ? `Ask ${name} who told them.` : "You have followed this story back to where it began."}{" "}
        {next && <GoTo book={book} id={next} />}
      </p>
      <ol>
        {links.map((link, index) => <LinkCard key={link.who} book={book} link={link} part={partOf(index)} />)}
        {next && (
          <li class="untraced">
            <div>
              <span class="kicker">Untraced</span>
              <Face />
              <b>Unknown</b>
              <small>It may go further back</small>
            </div>
          </li>
        )}
      </ol>
    </article>
  );
}

export function TracesPage({ book }: PageProps): VNode {
  return (
    <section class="leaf traces" aria-label="Stories about you" tabIndex={0}>
      {book.journal.traces.map((trace, index) => <Chain key={index} book={book} trace={trace} />)}
    </section>
  );
}
