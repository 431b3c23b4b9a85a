/** Advice is written for the mouse and the keys, with actions in square brackets. This puts it in the pad's terms. */
import { capitalised } from "../../../core/rules/words.ts";
import { type ActionName, isActionName } from "../actions.ts";

const BUTTONS: { readonly [Name in ActionName]?: string } = {
  act: "A",
  target: "A",
  track: "A",
  back: "B",
  bag: "Y",
  end_turn: "Y",
  map: "View",
  examine: "R3",
  zoom_in: "RT",
  zoom_out: "LT",
};

const PHRASES: readonly (readonly [RegExp, string])[] = [
  [/^.* or click to walk and talk.*/, "Hire at the inn · zoom out to travel"],
  [/^Click anywhere to travel there.*/, "Point at a place to travel there, or pick one with LB and RB"],
  [/^Click (\S+) to talk to (\w+), or walk up.*/, "Pick out $1 with [RB], or walk up to $2, and press [A] to talk."],
  [/A click on [^,]+, or (\[\w+\]),/, "$1"],
  [/^click a (foe|friend),.*/, "LB and RB pick a $1"],
  [/^click a spot,.*/, "a stick picks a spot"],
  [/right-click( or \[examine\])?/gi, "R3"],
  [/^Click to/, "A to"],
];

/** Whatever has no button of its own is on the bar, under its name. */
function buttonFor(name: ActionName): string {
  return BUTTONS[name] ?? `X › ${capitalised(name.replaceAll("_", " "))}`;
}

export function inPadTerms(advice: string): string {
  return PHRASES.reduce((text, [mouse, pad]) => text.replace(mouse, pad), advice)
    .replace(/\[(.+?)\]/g, (whole, name: string) => isActionName(name) ? `[${buttonFor(name)}]` : whole);
}
