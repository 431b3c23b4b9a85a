/** Coming by papers: at spots, out of pockets and off the dead. */
import type { Point } from "../../math/grid.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import type { Game } from "../game.ts";
import { hoardsAtHand } from "../surroundings/hoards.ts";
import { isAtHand } from "../surroundings/touch.ts";
import type { Interaction } from "../views/interactions.ts";
import { givePaper, hasPaper, read } from "./reading.ts";

interface Find {
  readonly paper: string;
  readonly at: Point;
  readonly label: string;
}

function carriedBy(game: Game, person: string): string[] {
  return [...game.content.papers.values()].filter(({ id, carried_by }) =>
    carried_by.includes(person) && !hasPaper(game, id)
  ).map(({ id }) => id);
}

/** The party has whatever papers are in someone's pocket. Returns how many that was. */
export function liftPapers(game: Game, person: string): number {
  const papers = carriedBy(game, person);
  for (const id of papers) givePaper(game, id);
  return papers.length;
}

/** They lie there for good, so that a party that runs from a killing can come back for them. */
export function letFall(game: Game, person: string): void {
  const body = game.state.creatures[person];
  if (!body) return;
  for (const id of carriedBy(game, person)) game.state.papers.fallen[id] = { x: body.at.x, y: body.at.y };
}

function findsAtHand(game: Game): Find[] {
  const lying = hoardsAtHand(game).filter(({ kind }) => kind === "paper")
    .map(({ id, at, hoard }) => ({ paper: id, at, label: hoard.label }));
  const fallen = Object.entries(game.state.papers.fallen)
    .filter(([, at]) => isAtHand(game, at))
    .map(([paper, at]) => ({ paper, at, label: "Search for papers" }));
  return [...lying, ...fallen];
}

export function papersInteractions(game: Game): Interaction[] {
  return findsAtHand(game).map(({ paper, at, label }) => (
    {
      label,
      at: { ...at },
      icon: "papers",
      hint: "It is kept in your journal.",
      command: { type: "take_paper", paper },
    }
  ));
}

export function checkTakePaper(game: Game, id: string): Checked {
  if (!findsAtHand(game).some(({ paper }) => paper === id)) return refuse("There is no such paper within reach.");
  return () => {
    givePaper(game, id);
    read(game, id);
  };
}
