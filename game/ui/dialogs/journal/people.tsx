import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { FactEntry, PersonEntry } from "../../../../core/play/journal/mod.ts";
import { capitalised } from "../../../../core/rules/words.ts";
import { matches } from "../../parts/filter.tsx";
import { dayAndTime, dotted, runInFull } from "../../../words.ts";
import { ARROWS } from "../../parts/use_keys.ts";
import type { Book, PageProps } from "./book.ts";
import { Face, FactRow, GoTo, Search, Tool, Unread } from "./parts.tsx";
import { keyOf } from "./web.ts";
import { stanceInWords } from "./stance.ts";

const DEATHS = { known: "Dead", rumoured: "Said to be dead" };

function Particular({ term, text, time }: { term: string; text?: string; time?: number }): VNode {
  return (
    <div>
      <dt>{term}</dt>
      <dd class={text ? "" : "blank"}>
        {text ?? "Not yet"} {time !== undefined && <small>{dayAndTime(time)}</small>}
      </dd>
    </div>
  );
}

function Facts({ book, title, facts }: { book: Book; title: string; facts: readonly FactEntry[] }): VNode | null {
  return facts.length === 0 ? null : (
    <>
      <h4>{title}</h4>
      <ul>{facts.map((fact) => <FactRow key={fact.id} book={book} fact={fact} />)}</ul>
    </>
  );
}

function Ties({ book, person: { ties } }: { book: Book; person: PersonEntry }): VNode | null {
  return ties.length === 0 ? null : (
    <>
      <h4>Ties</h4>
      <div class="ties">
        {ties.map(({ with: id, kind }) => (
          <button
            type="button"
            key={id}
            onClick={() => book.turnTo({ page: "people", entry: id })}
          >
            <Face person={book.people.get(id)} />
            <span>
              {book.people.get(id)?.name} <small>{capitalised(kind)}</small>
            </span>
          </button>
        ))}
      </div>
    </>
  );
}

function Dossier({ book, person }: { book: Book; person: PersonEntry }): VNode {
  const { id, name, title, town, workplace, seen, met, run, death } = person;
  const about = book.journal.facts.filter(({ people }) => people.includes(id));
  const told = book.journal.facts.filter((fact) => fact.teller === id && !about.includes(fact));
  const show = run ? () => book.showCarrier(id) : seen && (() => book.showOnMap(seen.at));
  return (
    <section class="leaf person" aria-label={name} tabIndex={0}>
      <header>
        <Face person={person} />
        <div>
          <h3>{name} {death && <span class="stamp">{DEATHS[death]}</span>}</h3>
          <p>{dotted(title, town)}</p>
        </div>
        <span class="tools">
          <GoTo book={book} id={id} />
          {show && <Tool icon="position-marker" label="Show on map" onClick={show} />}
          <Tool
            icon="spider-web"
            label="Board"
            onClick={() => book.turnTo({ page: "board", entry: keyOf("person", id) })}
          />
        </span>
      </header>
      {!person.look && <p class="blank">You have heard of them, but would not know them by sight.</p>}
      <dl>
        {workplace && <Particular term="Works at" text={workplace} />}
        {run && <Particular term="By the timetable" text={runInFull(run, book.clock)} />}
        <Particular term="Last seen" text={seen?.where} time={seen?.time} />
        <Particular term="Last spoken to" text={met && stanceInWords(met)} time={met?.time} />
      </dl>
      <Ties book={book} person={person} />
      <Facts book={book} title="Secrets" facts={about.filter(({ isSecret }) => isSecret)} />
      <Facts book={book} title="What you know of them" facts={about.filter(({ isSecret }) => !isSecret)} />
      <Facts book={book} title="What you had from them" facts={told} />
      {person.look && about.length + told.length === 0 && (
        <p class="blank">
          You have learnt nothing more of them yet.
        </p>
      )}
    </section>
  );
}

export function PeoplePage({ book, chosen }: PageProps): VNode {
  const search = useSignal("");
  const list = useRef<HTMLDivElement>(null);
  const { people } = book.journal;
  const found = people.filter(({ name, title = "", town, workplace = "" }) =>
    matches(search.value, name, title, town, workplace)
  );
  const towns = [...Map.groupBy(found, ({ town }) => town)].sort(([a], [b]) => a.localeCompare(b));
  const listed = towns.flatMap(([, folk]) => folk);
  const person = book.people.get(chosen ?? "") ?? listed.find(({ isUnread }) => isUnread) ?? listed[0];
  useEffect(() => list.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" }), [person]);
  function onKeyDown(event: KeyboardEvent): void {
    const step = ARROWS[event.key]?.y ?? 0;
    const index = listed.findIndex((one) => one === person) + step;
    if (step === 0 || !listed[index]) return;
    event.preventDefault();
    book.turnTo({ page: "people", entry: listed[index].id });
    list.current?.querySelectorAll("button")[index]?.focus();
  }
  return (
    <div class="spread">
      <nav class="index" aria-label="People" onKeyDown={onKeyDown}>
        <Search label="Search for someone" text={search.value} onText={(text) => search.value = text} />
        <div ref={list}>
          {towns.map(([town, folk]) => (
            <section key={town} aria-label={town}>
              <h3>
                {town} <data>{folk.length}</data>
              </h3>
              {folk.map((one) => (
                <button
                  type="button"
                  key={one.id}
                  aria-pressed={one === person}
                  tabIndex={one === person ? 0 : -1}
                  onClick={() => book.turnTo({ page: "people", entry: one.id })}
                >
                  <Face person={one} />
                  <span>
                    {one.name} <small>{one.title ?? (one.look ? "Name unknown" : "Heard of")}</small>
                  </span>
                  <Unread entry={one} />
                </button>
              ))}
            </section>
          ))}
        </div>
      </nav>
      {person
        ? <Dossier key={person.id} book={book} person={person} />
        : <p class="leaf blank">You know nobody like that.</p>}
    </div>
  );
}
