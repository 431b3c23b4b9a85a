/** What every page of the open journal is given. */
import {
  type Command,
  type CreatureView,
  type Journal,
  type Mark,
  observeCarriers,
  observeDestinations,
  type Point,
  type View,
} from "@theriapolis/core";
import type { FactEntry, PersonEntry, PlaceEntry } from "../../../../core/play/journal/mod.ts";
import { showOnMap as lookAtMap } from "../../../session/direction.ts";
import { headFor as setOutFor } from "../../../session/quest_goals.ts";
import type { Session } from "../../../session/session.ts";
import { callOn } from "../../../session/visits.ts";

export type PageName = "quests" | "people" | "facts" | "papers" | "board" | "traces" | "standing";

export interface Bookmark {
  readonly page: PageName;
  /** What is chosen on the page, in the page's own terms. Left out, it is whatever last was. */
  readonly entry?: string;
}

export interface Book {
  readonly journal: Journal;
  readonly hero: CreatureView;
  readonly clock: number;
  readonly bounties: View["law"]["bounties"];
  readonly people: ReadonlyMap<string, PersonEntry>;
  readonly facts: ReadonlyMap<string, FactEntry>;
  readonly places: ReadonlyMap<string, PlaceEntry>;
  /** The id of the quest that is being followed. */
  readonly tracked?: string;
  turnTo(mark: Bookmark): void;
  send(command: Command): void;
  /** These shut the journal, and end any talk. */
  showOnMap(at: Point): void;
  showCarrier(id: string): void;
  headFor(mark: Mark): void;
  reopenScene(quest: string): void;
  /** Left out until the story has ended. */
  readonly showEnding?: () => void;
  /** A way to go and talk to someone, if there is one. */
  walkTo(id: string): (() => void) | undefined;
}

export interface PageProps {
  book: Book;
  chosen?: string;
}

function byId<T extends { readonly id: string }>(entries: readonly T[]): Map<string, T> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}

export function openBook(session: Session, journal: Journal, turnTo: Book["turnTo"], shut: () => void): Book {
  const { hero, clock, law: { bounties }, quests: { tracked }, scenes } = session.latest.value;
  /** A talk that the journal was opened from would come back over the map. */
  function goOut(): void {
    if (session.latest.value.talk.conversation) session.send({ type: "end_talk" });
    shut();
  }
  function showOnMap(centre: Point): void {
    goOut();
    lookAtMap(session, centre);
  }
  function showCarrier(id: string): void {
    const carrier = observeCarriers(session.game).find((carrier) => carrier.id === id);
    if (carrier) showOnMap(carrier.at);
  }
  function headFor(mark: Mark): void {
    goOut();
    setOutFor(session, mark);
  }
  function reopenScene(quest: string): void {
    goOut();
    if (!session.dialog.peek()) session.send({ type: "open_scene", quest });
  }
  function showEnding(): void {
    goOut();
    session.open("ending");
  }
  const send = (command: Command) => session.send(command);
  const within = observeDestinations(session.game)?.people;
  function walkTo(id: string): (() => void) | undefined {
    const { name = "", search } = within?.find((person) => person.id === id) ?? {};
    return search && (() => {
      goOut();
      callOn(session, { id, name, at: search.at }, "talk");
    });
  }
  const [people, facts, places] = [byId(journal.people), byId(journal.facts), byId(journal.places)];
  return {
    journal,
    hero,
    clock,
    bounties,
    people,
    facts,
    places,
    tracked,
    turnTo,
    send,
    showOnMap,
    showCarrier,
    headFor,
    reopenScene,
    showEnding: scenes.ending === undefined ? undefined : showEnding,
    walkTo,
  };
}
