/** Every action that has a key. The keyboard, the key caps, the hints, the help and the settings all read this table. */
import type { Key } from "./key_label.ts";

/** Where the player can be. Exactly one holds at a time, so two actions with none in common can share a key. */
export type Context =
  | "town"
  | "wilds"
  | "dungeon"
  | "fight"
  | "talk"
  | "bag"
  | "rest"
  | "wait"
  | "spoils"
  | "craft"
  | "gather";

export interface Action {
  readonly words: string;
  readonly live: readonly Context[];
  /** Its keys until the player changes them. The first is the one on its button. */
  readonly keys: readonly Key[];
  /** How the mouse does it, if not by a button of its own. */
  readonly gesture?: string;
  /** The words for a family of actions, which the help lists as one. */
  readonly family?: string;
  /** Whether its keys cannot be changed, or given to another action. */
  readonly isFixed?: boolean;
}

const SURFACE = ["town", "wilds"] as const;
const ABOUT = [...SURFACE, "dungeon"] as const;
const WORLD = [...ABOUT, "fight"] as const;
const DIALOGS = ["talk", "bag", "rest", "wait", "spoils", "craft", "gather"] as const;

function action(words: string, live: readonly Context[], ...keys: Key[]): Action {
  return { words, live, keys };
}

function fixed(words: string, live: readonly Context[], ...keys: Key[]): Action {
  return { words, live, keys, isFixed: true };
}

function step(way: string, ...keys: Key[]): Action {
  const words = `Step ${way}`;
  return way.includes("-")
    ? { words, live: WORLD, keys, family: "Step diagonally" }
    : { words, live: [...WORLD, "gather"], keys, family: "Step; hold two for a diagonal", gesture: "click a tile" };
}

function slot(number: number, key: Key): Action {
  const family = number <= 6 ? "Take a weapon or power in hand" : "The further places of an open tray";
  return {
    words: `Place ${number} of ${number <= 6 ? "the bar or " : ""}a tray`,
    live: ["fight"],
    keys: [key],
    family,
  };
}

function digits(count: number): Key[] {
  return Array.from({ length: count }, (_, index) => `Digit${index + 1}`);
}

const ANYWHERE = {
  north: step("north", "KeyW", "ArrowUp", "Numpad8"),
  west: step("west", "KeyA", "ArrowLeft", "Numpad4"),
  south: step("south", "KeyS", "ArrowDown", "Numpad2"),
  east: step("east", "KeyD", "ArrowRight", "Numpad6"),
  north_west: step("north-west", "KeyQ", "Numpad7"),
  north_east: step("north-east", "KeyE", "Numpad9"),
  south_west: step("south-west", "KeyZ", "Numpad1"),
  south_east: step("south-east", "KeyC", "Numpad3"),
  act: { ...action("Attack, take, open, gather or talk", [...WORLD, "spoils"], "F"), gesture: "click it" },
  target: { ...action("Talk to the nearest, or aim at the next", WORLD, "T"), gesture: "point at them" },
  examine: { ...action("Examine someone", WORLD, "V"), gesture: "right-click" },
  confirm: { ...action("Raise a cursor, then click with it", WORLD, "Enter"), gesture: "the mouse itself" },
  zoom_in: { ...action("Zoom in", WORLD, "+", "=", "PageUp"), gesture: "wheel or pinch" },
  zoom_out: { ...action("Zoom out", WORLD, "-", "PageDown"), gesture: "wheel or pinch" },
  recentre: action("Look back at the hero, after a drag", WORLD, "Home", "Backspace"),
  nearby: action("List who and what is nearby", WORLD, "/"),
  bag: action("Bag", [...WORLD, "bag"], "I"),
  sheet: action("Character sheet", [...WORLD, "bag"], "K"),
  party: action("Party and gambits", WORLD, "P"),
  help: action("List the controls", WORLD, "?"),
  back: fixed("Halt, put down or close; else the menu", [...WORLD, ...DIALOGS], "Escape"),
};

const GETTING_ABOUT = {
  map: action("Switch between map and ground", ABOUT, "M"),
  travel_on: action("Take up a broken journey", SURFACE, "G"),
  march: action("On the map, force the march", SURFACE, "O"),
  note: action("On the map, make a note", SURFACE, "Digit9"),
  sneak: action("Sneak", ABOUT, "X"),
  wait: action("Wait, listen, follow or hold still", [...ABOUT, "wait"], "Y"),
  scent: action("Show scent trails", ABOUT, "N"),
  scents: action("Pick out or mask a scent", ABOUT, "Digit3"),
  track: action("Go on along the scent", ABOUT, "Space"),
  rest: action("Rest", [...ABOUT, "rest"], "R"),
  level_up: action("Level up", ABOUT, "L"),
  craft: action("Craft", [...ABOUT, "craft"], "Digit6"),
  journal: action("Journal", [...ABOUT, "talk"], "J"),
  quest_step: action("The quest's next step: go there, decide or study", ABOUT, "."),
  next_quest: action("Follow the next quest", ABOUT, ","),
  codex: action("Codex", ABOUT, "Digit0"),
};

const IN_TOWN = {
  go_to: action("Go to a place or a person", ["town"], "U"),
  trade: action("Trade, in a shop", ["town", "talk"], "B"),
  hire: action("Hire, at an inn", ["town"], "H"),
  law: action("Crime, or answer the watch", ABOUT, "Digit1"),
  alms: action("Give alms, or ask the watch", ["town"], "Digit2"),
  mounts: action("Buy or sell mounts", ["town"], "Digit7"),
  passage: action("Take a coach or a ferry", ["town"], "Digit8"),
};

const IN_THE_WILDS = {
  decide: action("Decide about a meeting on the road", ["wilds"], "Digit7"),
  disarm: action("Disarm a trap", ABOUT, "Digit5"),
  explore: action("Explore a dungeon", ["dungeon"], "O"),
  search: action("Search for secret doors", ["dungeon"], "Digit4"),
  stairs_up: action("To the stairs up, or out", ["dungeon"], "U"),
  // Not the key that explores: that is pressed over and over, a fight can begin at any step, and there this one delegates.
  stairs_down: action("To the stairs down", ["dungeon"], "G"),
};

const SLOTS = {
  slot_1: slot(1, "Digit1"),
  slot_2: slot(2, "Digit2"),
  slot_3: slot(3, "Digit3"),
  slot_4: slot(4, "Digit4"),
  slot_5: slot(5, "Digit5"),
  slot_6: slot(6, "Digit6"),
  slot_7: slot(7, "Digit7"),
  slot_8: slot(8, "Digit8"),
  slot_9: slot(9, "Digit9"),
  slot_10: slot(10, "Digit0"),
  slot_11: slot(11, "H"),
  slot_12: slot(12, "J"),
  slot_13: slot(13, "L"),
  slot_14: slot(14, "M"),
  slot_15: slot(15, "O"),
  slot_16: slot(16, "["),
  slot_17: slot(17, "]"),
  slot_18: slot(18, ","),
  slot_19: slot(19, "."),
  slot_20: slot(20, ";"),
};

const IN_A_FIGHT = {
  end_turn: action("End your turn", ["fight"], "Space"),
  powers: action("Powers", ["fight"], "R"),
  items: action("Items and spare weapons", ["fight"], "B"),
  scenery: action("Scenery", ["fight"], "N"),
  more: action("Dash, Dodge, Hide, Shove, Flee…", ["fight"], "X"),
  undo: action("Undo a move", ["fight"], "U"),
  delegate: action("Hand over to gambits, or take back", ["fight"], "G"),
  accept: action("Accept a foe's terms", ["fight"], "Y"),
  ...SLOTS,
};

const IN_A_TALK = {
  topic: fixed("Raise a topic", ["talk"], ...digits(5)),
  ask: action("Ask about", ["talk"], "A"),
  pass_on: action("Pass on", ["talk"], "P"),
  lie: action("Lie", ["talk"], "L"),
  confront: action("Confront", ["talk"], "C"),
};

const IN_THE_BAG = {
  use: { ...fixed("Equip, stow, use or take it", ["bag"], "Enter"), gesture: "double-click or drag" },
  member: fixed("Turn to a member; with Shift, give to them", ["bag"], ...digits(4)),
  fewer: action("One fewer", ["bag"], "-"),
  extra: action("One more", ["bag"], "+", "="),
  all: action("All of them, or one", ["bag"], "A"),
  drop: action("Drop", ["bag"], "D"),
  take_all: action("Take all within reach", ["bag"], "F"),
  take_up: action("Take and equip", ["bag"], "E"),
  other_hand: action("Other hand", ["bag"], "O"),
  grip: action("Change grip", ["bag"], "G"),
  rename: action("Rename", ["bag"], "N"),
  mend: action("Mend", ["bag"], "M"),
  refit: action("Refit", ["bag"], "R"),
  burn: action("Burn the land", ["bag"], "B"),
  filter: action("Filter", ["bag"], "V"),
  sort: action("Sort", ["bag"], "S"),
};

const IN_DIALOGS = {
  choose: fixed(
    "Move about any dialog",
    ["talk", "bag", "craft"],
    "ArrowUp",
    "ArrowLeft",
    "ArrowDown",
    "ArrowRight",
  ),
  pick: fixed("Take a numbered choice", ["wait", "gather"], ...digits(9)),
  short_rest: action("Resting: a short rest", ["rest"], "S"),
  camp: action("Resting: make camp", ["rest"], "C"),
  beds: action("Resting: take beds", ["rest"], "B"),
  listen: action("Waiting: listen", ["wait"], "L"),
  take_spoils: action("After a fight: take the spoils", ["spoils"], "T"),
  // Not F, or a second press at a station would spend things.
  make: action("Crafting: make it", ["craft"], "C"),
  quick_pick: action("Gathering: quick pick", ["gather"], "P"),
};

const ALL = {
  ...ANYWHERE,
  ...GETTING_ABOUT,
  ...IN_TOWN,
  ...IN_THE_WILDS,
  ...IN_A_FIGHT,
  ...IN_A_TALK,
  ...IN_THE_BAG,
  ...IN_DIALOGS,
};

export type ActionName = keyof typeof ALL;

export const ACTIONS: Readonly<Record<ActionName, Action>> = ALL;

export function isActionName(word: string): word is ActionName {
  return Object.hasOwn(ACTIONS, word);
}

function namesIn(group: object): ActionName[] {
  return Object.keys(group).filter(isActionName);
}

export const ACTION_NAMES: readonly ActionName[] = namesIn(ACTIONS);
export const SLOT_NAMES: readonly ActionName[] = namesIn(SLOTS);

/** The headings that the help and the settings list the actions under. */
export const GROUPS: Readonly<Record<string, readonly ActionName[]>> = {
  "Anywhere": namesIn(ANYWHERE),
  "Getting about": namesIn(GETTING_ABOUT),
  "In town": namesIn(IN_TOWN),
  "In the wilds": namesIn(IN_THE_WILDS),
  "In a fight": namesIn(IN_A_FIGHT),
  "In a talk": namesIn(IN_A_TALK),
  "In the bag": namesIn(IN_THE_BAG),
  "In other dialogs": namesIn(IN_DIALOGS),
};
