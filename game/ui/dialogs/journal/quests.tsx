import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { QuestEntry } from "@theriapolis/core";
import { payInWords } from "../../../../core/play/quests/events.ts";
import { nextStepOf } from "../../../session/quest_goals.ts";
import { Confirm } from "../../parts/dialog.tsx";
import { Icon } from "../../parts/icon.tsx";
import { Objective, timeLeft } from "../../parts/objective.tsx";
import type { Book, PageProps } from "./book.ts";
import { GoTo, Tool } from "./parts.tsx";

const HEADINGS: readonly (readonly [QuestEntry["state"], string])[] = [
  ["active", "In hand"],
  ["done", "Done"],
  ["failed", "Failed"],
];

function Tools({ book, quest }: { book: Book; quest: QuestEntry }): VNode {
  const isAsking = useSignal(false);
  const { id, title, awaited, isContract } = quest;
  const mark = nextStepOf(quest)?.mark;
  function answer(yes: boolean): void {
    isAsking.value = false;
    if (yes) book.send({ type: "abandon_quest", quest: id });
  }
  function follow(): void {
    if (book.tracked !== id) book.send({ type: "track_quest", quest: id });
  }
  return (
    <div class="tools">
      {mark && <Tool icon="boot-prints" label="Go there" onClick={() => (follow(), book.headFor(mark))} />}
      {mark && <Tool icon="position-marker" label="Show on map" onClick={() => book.showOnMap(mark.at)} />}
      {awaited && mark?.kind === "board" && <GoTo book={book} id={awaited} />}
      {book.tracked !== id && <Tool icon="spyglass" label="Follow" onClick={follow} />}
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
          </li>
        ))}
      </ul>
      <dl>{particulars.flatMap(([term, words]) => [<dt key={term}>{term}</dt>, <dd key={words}>{words}</dd>])}</dl>
      {state === "active" && <Tools book={book} quest={quest} />}
    </section>
  );
}

export function QuestsPage({ book, chosen }: PageProps): VNode {
  const { quests } = book.journal;
  const open = quests.find(({ id }) => id === (chosen ?? book.tracked)) ?? quests[0]!;
  const groups = HEADINGS.map(([state, name]) => ({ name, entries: quests.filter((quest) => quest.state === state) }));
  return (
    <div class="spread">
      <nav class="index quests" aria-label="Quests">
        <div>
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
