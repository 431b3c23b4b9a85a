/** Words said aloud in the street, and the hero's own thoughts. Each stays for as long as it takes to read. */
import { type Signal, signal } from "@preact/signals";
import type { GameEvent, Point, View } from "@theriapolis/core";

const READING_MS = { least: 2600, perLetter: 55 };
/** The share of its time that a line has to itself, so that an exchange is read in order. */
const HEAD_START = 0.35;
const MOST_SHOWN = 3;
/** Of the lines that come at once, only the last few are shown. The log has the rest. */
const MOST_WAITING = 5;
const MURMUR = "…";

export interface Saying {
  /** The speaker's id. */
  readonly who: string;
  /** What the party knows them as. */
  readonly speaker: string;
  readonly text: string;
  /** The tile that it was said on. */
  readonly at: Point;
  /** Whether it was overheard rather than called out. */
  readonly hushed?: boolean;
  /** Whom a thought is about. */
  readonly of?: string;
}

function readingMs(text: string): number {
  return READING_MS.least + READING_MS.perLetter * text.length;
}

/** What is said by those in sight. A voice from behind a wall is left to the log. */
export function sayingsOf(events: readonly GameEvent[], { creatures, talk }: View): Saying[] {
  function saying(who: string | undefined, text: string, hushed: boolean): Saying[] {
    return creatures.flatMap(({ id, name, at }) => id === who ? [{ who, speaker: name, text, at, hushed }] : []);
  }
  return events.flatMap((event) => {
    if (event.type === "spoke") return saying(event.who, event.text, false);
    // Parting words come after the talk's panel has gone.
    if (event.type === "line_spoken" && !talk.conversation) return saying(event.who, event.text, false);
    if (event.type !== "overheard") return [];
    return saying(
      event.speaker,
      event.clarity === "whole" || event.clarity === "fragments" ? event.text : MURMUR,
      true,
    );
  });
}

export function thoughtsOf(events: readonly GameEvent[], { hero: { id: who, name: speaker, at } }: View): Saying[] {
  return events.flatMap((event) =>
    event.type === "thought" ? [{ who, speaker, text: event.text, at, of: event.of }] : []
  );
}

/** A queue of lines, of which a few are on show and never two of one speaker's. */
export class Chatter {
  readonly shown: Signal<readonly Saying[]> = signal([]);
  #waiting: Saying[] = [];
  #old: readonly Saying[] = [];
  /** The line that has the player's eye to itself just now. */
  #leading: Saying | undefined;
  /** It counts the hushes, each of which calls off whatever was to happen later. */
  #spell = 0;

  constructor(readonly later: (task: () => void, ms: number) => void = (task, ms) => setTimeout(task, ms)) {}

  /**
   * New lines take the place of any still waiting, and need not wait for those on show to go. Words overheard clear away
   * what was overheard before, so that two exchanges are never mixed.
   */
  hear(sayings: readonly Saying[]): void {
    if (sayings.length === 0) return;
    this.#waiting = sayings.slice(-MOST_WAITING);
    if (sayings.some(({ hushed, text }) => hushed && text !== MURMUR)) {
      this.shown.value = this.shown.peek().filter(({ hushed }) => !hushed);
      this.#leading = undefined;
    }
    this.#old = this.shown.peek();
    this.#showNext();
  }

  hush(): void {
    this.#spell++;
    this.#waiting = [];
    this.#leading = undefined;
    if (this.shown.peek().length > 0) this.shown.value = [];
  }

  #showNext(): void {
    const [shown, [next]] = [this.shown.peek(), this.#waiting];
    if (!next || this.#leading) return;
    const inTheWay = shown.find(({ who }) => who === next.who) ?? shown.at(-MOST_SHOWN);
    if (inTheWay && !this.#old.includes(inTheWay)) return;
    this.#waiting.shift();
    this.shown.value = [...shown.filter((one) => one !== inTheWay), next];
    this.#leading = next;
    this.#after(HEAD_START * readingMs(next.text), () => {
      if (this.#leading === next) this.#leading = undefined;
    });
    this.#after(readingMs(next.text), () => this.shown.value = this.shown.peek().filter((one) => one !== next));
  }

  #after(ms: number, task: () => void): void {
    const spell = this.#spell;
    this.later(() => {
      if (spell !== this.#spell) return;
      task();
      this.#showNext();
    }, ms);
  }
}
