/** The player's own notes on the map. A note is known by its tile. */
import { contains, type Point, samePoint } from "../../math/grid.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { WORLD_SPAN } from "../../world/scale.ts";
import { type Game, isTile } from "../game.ts";
import { report } from "../report.ts";
import { type MapNote, NOTE_ICONS } from "./state.ts";

export const MOST_NOTES = 50;
export const MAX_NOTE_LENGTH = 60;

const MAP = { x: 0, y: 0, width: WORLD_SPAN, height: WORLD_SPAN };

export function whyNotNote(text: string): string | undefined {
  if (typeof text !== "string" || text.trim() === "") return "A note needs some words.";
  if (/[\p{Cc}\p{Cs}]/u.test(text)) return "A note is one line of printable text.";
  return [...text.trim()].length > MAX_NOTE_LENGTH ? `A note has ${MAX_NOTE_LENGTH} characters at most.` : undefined;
}

/** It replaces any that is on the same tile. */
export function checkWriteNote(game: Game, { at, text, icon }: MapNote): Checked {
  const { roads } = game.state;
  if (!isTile(at) || !contains(MAP, at.x, at.y)) return refuse("That is not on the map.");
  if (!NOTE_ICONS.includes(icon)) return refuse(`A note's icon is one of: ${NOTE_ICONS.join(", ")}.`);
  const fault = whyNotNote(text);
  if (fault) return refuse(fault);
  const others = roads.notes.filter((note) => !samePoint(note.at, at));
  if (others.length >= MOST_NOTES) return refuse(`The map has room for ${MOST_NOTES} notes. Rub one out first.`);
  return () => {
    if (others.length === roads.notes.length) report(game, { type: "note_made" });
    roads.notes = [...others, { at: { x: at.x, y: at.y }, text: text.trim(), icon }];
  };
}

export function checkEraseNote({ state: { roads } }: Game, at: Point): Checked {
  const note = isTile(at) && roads.notes.find((note) => samePoint(note.at, at));
  return note ? () => roads.notes = roads.notes.filter((other) => other !== note) : refuse("There is no note there.");
}
