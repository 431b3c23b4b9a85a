import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Mark, QuestEntry, QuestLead } from "@theriapolis/core";
import { payInWords } from "../../../../core/play/quests/events.ts";
import { nextStepOf } from "../../../quest_steps.ts";
import { Confirm } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import { Objective, timeLeft } from "../../parts/objective.tsx";
import type { Book, PageProps } from "./book.ts";
import { GoTo, Tool } from "./parts.tsx";

const HEADINGS: readonly (readonly [string, (quest: QuestEntry) => boolean])[] = [
  ["The story", ({ state, isMain }) => state === "active" && isMain],
  ["In hand", ({ state, isMain }) => state === "active" && !isMain],
  ["Done", ({ state }) => state === "done"],
  ["Failed", ({ state }) => state === "failed"],
];

function follow(book: Book, { id }: QuestEntry): void {
  if (book.tracked !== id) book.send({ type: "track_quest", quest: id });
}

function setOut(book: Book, quest: QuestEntry, mark: Mark, lead?: string): void {
  if (lead === undefined) follow(book, quest);
  else book.send({ type: "track_quest", quest: quest.id, lead });
  book.headFor(mark);
}

function Leads({ book, quest, leads }: { book: Book; quest: QuestEntry; leads: readonly QuestLead[] }): VNode {
  return (
    <ul class="leads" aria-label="Leads">
      {leads.map(({ id, text, mark, paper, isFollowed }) => (
        <li key={id} aria-current={isFollowed}>
          <span>{text}</span>
          {paper && (
            <Tool
              icon="papers"
              label="Study it"
              onClick={() => book.turnTo({ page: "papers", entry: paper })}
            />
          )}
          {mark?.isAbed
            ? <small>Asleep now</small>
            : mark && <Tool icon="boot-prints" label="Go there" onClick={() => setOut(book, quest, mark, id)} />}
        </li>
      ))}
    </ul>
  );
}

function Tools({ book, quest }: { book: Book; quest: QuestEntry }): VNode {
  const isAsking = useSignal(false);
  const { id, title, awaited, isContract } = quest;
  const { mark, leads = [], opensScene } = nextStepOf(quest) ?? {};
  const isListed = leads.some((lead) => lead.mark?.id === mark?.id);
  function answer(yes: boolean): void {
    isAsking.value = false;
    if (yes) book.send({ type: "abandon_quest", quest: id });
  }
  return (
    <div class="tools">
      {opensScene && <Tool icon="scales" label="Decide" onClick={() => book.reopenScene(id)} />}
      {mark && !isListed && <Tool icon="boot-prints" label="Go there" onClick={() => setOut(book, quest, mark)} />}
      {mark && <Tool icon="position-marker" label="Show on map" onClick={() => book.showOnMap(mark.at)} />}
      {awaited && mark?.kind === "board" && <GoTo book={book} id={awaited} />}
      {book.tracked !== id && <Tool icon="spyglass" label="Follow" onClick={() => follow(book, quest)} />}
      {isContract && <Tool icon="cancel" label="Abandon" onClick={() => isAsking.value = true} />}
      {isAsking.value && <Confirm question={`Abandon “${title}”?`} verb="Abandon" onAnswer={answer} />}
    </div>
  );
}

function Leaf({ book, quest }: { book: Book; quest: QuestEntry }): VNode {
  const { title, state, giver, town, pitch, story, objectives, carrying, due } = quest;
  const pay = payInWords(quest);
  const particulars = [
    [state === "active" ? "Pay" : "Paid", pay],
    ["Carrying", carrying],
    ["Time", due && timeLeft(due, book.clock)],
  ].filter(([, words]) => words);
  return (
    <section class="leaf quest" aria-label={title} tabIndex={0}>
      <h3>
        {title} {state !== "active" && <span class={`stamp ${state}`}>{state}</span>}
      </h3>
      <blockquote>
        {pitch}
        <small>{giver ? `${giver}, ${town}` : town}</small>
      </blockquote>
      <ol class="story">{story.map((text) => <li key={text}>{text}</li>)}</ol>
      {objectives.length > 0 && <h4>To do</h4>}
      <ul>
        {objectives.map((objective) => (
          <li key={objective.text}>
            <Objective objective={objective} />
            {objective.leads.length > 0 && <Leads book={book} quest={quest} leads={objective.leads} />}
          </li>
        ))}
      </ul>
      {particulars.length > 0 && (
        <dl>{particulars.flatMap(([term, words]) => [<dt key={term}>{term}</dt>, <dd key={words}>{words}</dd>])}</dl>
      )}
      {state === "active" && <Tools book={book} quest={quest} />}
    </section>
  );
}

export function QuestsPage({ book, chosen }: PageProps): VNode {
  const { quests } = book.journal;
  const open = quests.find(({ id }) => id === (chosen ?? book.tracked)) ?? quests[0]!;
  const groups = HEADINGS.map(([name, belongs]) => ({ name, entries: quests.filter(belongs) }));
  return (
    <div class="spread">
      <nav class="index quests" aria-label="Quests">
        <div>
          {book.showEnding && (
            <section>
              <h3>The end</h3>
              <button type="button" onClick={book.showEnding}>
                <Icon name="scroll-unfurled" /> <span>Read the ending again</span>
              </button>
            </section>
          )}
          {groups.filter(({ entries }) => entries.length > 0).map(({ name, entries }) => (
            <section key={name}>
              <h3>
                {name} <data>{entries.length}</data>
              </h3>
              {entries.map(({ id, icon, title }) => (
                <button
                  type="button"
                  key={id}
                  aria-pressed={id === open.id}
                  tabIndex={id === open.id ? 0 : -1}
                  onClick={() => book.turnTo({ page: "quests", entry: id })}
                >
                  <Icon name={icon} /> <span>{title}</span> {id === book.tracked && <data>followed</data>}
                </button>
              ))}
            </section>
          ))}
        </div>
      </nav>
      <Leaf key={open.id} book={book} quest={open} />
    </div>
  );
}
