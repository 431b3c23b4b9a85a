/** What the autoplayer has in mind. None of this is part of the game. */
import type { Point } from "../../core/math/grid.ts";
import { type Command, type Game, previewWalk, type QuestView, type View } from "../../core/mod.ts";
import { hiringFee } from "../../core/play/commands/hiring.ts";
import { MAX_PARTY } from "../../core/play/party/enlisting.ts";
import type { Decision } from "./walkthrough.ts";

export interface Mind {
  steps: Point[];
  /** How often it has tried each thing. */
  readonly tries: Map<string, number>;
  /** By place, the level that it must reach before it goes there again. */
  readonly shunned: Map<string, number>;
  /** The id of the place that it last set out for, or went down into. */
  goal?: string;
  /** Counts its arrivals in towns, so that each visit has its own errands. */
  visits: number;
  town?: string;
  /** Present while it follows the story, with the choices that it means to make. */
  story?: { readonly choices: readonly Decision[] };
  /** Until this time on the clock it only waits. */
  idleUntil: number;
  /** Counts the story's steps forward, and the rounds of its leads since the last. */
  progress: number;
  rounds: number;
}

/** One moment of deciding. */
export interface Turn {
  readonly game: Game;
  readonly view: View;
  readonly mind: Mind;
  readonly level: number;
}

/** Commands in order of preference. The first that would not be refused is sent, and the rest are never thought of. */
export type Wishes = Generator<Command>;

export function emptyMind(): Mind {
  return { steps: [], tries: new Map(), shunned: new Map(), visits: 0, idleUntil: 0, progress: 0, rounds: 0 };
}

/** Counts a try, and says whether it was one of the first so many. */
export function mayTry({ tries }: Mind, what: string, most: number): boolean {
  tries.set(what, (tries.get(what) ?? 0) + 1);
  return tries.get(what)! <= most;
}

/** Whether it has a place to fill, and the fee. */
export function mayHire({ game, view }: Turn): boolean {
  return view.party.length < MAX_PARTY && view.fangs >= hiringFee(game);
}

export function contractsOf({ game, view }: Turn): QuestView[] {
  return view.quests.active.filter(({ def }) => game.content.quests.get(def)?.contract);
}

export function isShunned({ mind, level }: Turn, id: string): boolean {
  return (mind.shunned.get(id) ?? 0) > level;
}

/** Goes on with a walk, or begins one along a path. */
export function* follow({ view: { hero }, mind }: Turn, path?: readonly Point[]): Wishes {
  if (path) mind.steps = [...path];
  const next = mind.steps.shift();
  if (next) yield { type: "step", dx: next.x - hero.at.x, dy: next.y - hero.at.y };
  // It is only resumed if that step was refused.
  mind.steps = [];
}

export function walk(turn: Turn, to: Point): Wishes {
  return follow(turn, previewWalk(turn.game, to) ?? []);
}
