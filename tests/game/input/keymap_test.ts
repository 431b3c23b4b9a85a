import { assert, assertEquals, assertFalse } from "@std/assert";
import { sequence } from "../../../core/math/seed.ts";
import {
  ACTION_NAMES,
  type ActionName,
  ACTIONS,
  type Context,
  GROUPS,
  isActionName,
} from "../../../game/input/actions.ts";
import { capFor } from "../../../game/input/key_label.ts";
import { actionsIn, isChanges, Keymap } from "../../../game/input/keymap.ts";
import { content } from "../../support/content.ts";

const AZERTY = { KeyW: "Z", KeyA: "Q", KeyQ: "A", KeyZ: "W", KeyM: ",", Digit1: "&", Digit6: "-" };
const COLEMAK = { KeyE: "F", KeyS: "R", KeyD: "S" };

function meaning(keymap: Keymap, context: Context, code: string, key: string) {
  return keymap.actionFor({ code, key }, actionsIn(context));
}

function capsOf(keymap: Keymap, name: ActionName) {
  return keymap.workingKeysOf(name).map((key) => capFor(key, keymap.layout));
}

Deno.test("every action has a key, one heading and words of its own, and no default is in conflict", () => {
  assertEquals(Object.values(GROUPS).flat(), ACTION_NAMES);
  assertEquals(new Set(ACTION_NAMES.map((name) => ACTIONS[name].words)).size, ACTION_NAMES.length);
  for (const name of ACTION_NAMES) {
    assert(ACTIONS[name].keys.length > 0, name);
    for (const key of ACTIONS[name].keys) assertEquals(new Keymap().rivalsOf(name, key), [], `${name} on ${key}`);
  }
});

Deno.test("one key means different things where they cannot be live together", () => {
  const contexts: Context[] = ["town", "wilds", "dungeon", "fight"];
  assertEquals(contexts.map((context) => meaning(new Keymap(), context, "KeyU", "u")), [
    "go_to",
    undefined,
    "stairs_up",
    "undo",
  ]);
  assertEquals(new Keymap().rivalsOf("hire", "Digit4"), []);
  assertEquals(new Keymap().rivalsOf("undo", "J"), ["slot_12"]);
  assertEquals(new Keymap().rivalsOf("party", "U"), ["go_to", "stairs_up", "undo"]);
  assertEquals(new Keymap().rivalsOf("bag", "D"), ["east", "drop"]);
});

Deno.test("on AZERTY, steps and slots go by position, M and I by letter, and the caps show what is printed", () => {
  const keymap = new Keymap({}, AZERTY);
  assertEquals(meaning(keymap, "town", "KeyW", "z"), "north");
  assertEquals(meaning(keymap, "town", "KeyZ", "w"), "south_west");
  assertEquals(meaning(keymap, "fight", "Digit1", "&"), "slot_1");
  assertEquals(meaning(keymap, "fight", "Digit6", "-"), "slot_6");
  assertEquals(meaning(keymap, "town", "Semicolon", "m"), "map");
  assertEquals(meaning(keymap, "town", "KeyM", ","), "next_quest");
  assertEquals(meaning(keymap, "town", "KeyM", "?"), "help");
  assertEquals(meaning(keymap, "town", "KeyI", "i"), "bag");
  const names: ActionName[] = ["north", "west", "south", "east", "slot_1", "map", "zoom_out"];
  assertEquals(names.map((name) => capsOf(keymap, name)[0]), ["Z", "Q", "S", "D", "1", "M", "PgDn"]);
});

Deno.test("on AZERTY, the gathering games take steps by position too, and a step is no quick pick", () => {
  const keymap = new Keymap({}, AZERTY);
  const struck = [["KeyW", "z"], ["KeyA", "q"], ["KeyQ", "a"], ["KeyP", "p"]] as const;
  assertEquals(struck.map(([code, key]) => meaning(keymap, "gather", code, key)), [
    "north",
    "west",
    undefined,
    "quick_pick",
  ]);
});

Deno.test("a letter that a layout puts on a step is a conflict, and is not written on its button", () => {
  const keymap = new Keymap({}, COLEMAK);
  assertEquals(keymap.rivalsOf("act", "F"), ["north_east"]);
  assertEquals(capsOf(keymap, "act"), []);
  const mended = keymap.swapped("act", "F", "F");
  assertEquals(meaning(mended, "town", "KeyE", "f"), "act");
  assertEquals(capsOf(mended, "north_east"), ["Num 9"]);
});

Deno.test("a new key is a position for a step or a digit, else a character, and never a modifier", () => {
  const keymap = new Keymap();
  assertEquals(keymap.keyFrom({ code: "KeyQ", key: "a" }, "north"), "KeyQ");
  assertEquals(keymap.keyFrom({ code: "KeyQ", key: "a" }, "map"), "A");
  assertEquals(keymap.keyFrom({ code: "Digit2", key: "é" }, "map"), "Digit2");
  assertEquals(keymap.keyFrom({ code: "ShiftLeft", key: "Shift" }, "map"), undefined);
  assertEquals(keymap.keyFrom({ code: "BracketLeft", key: "Dead" }, "map"), undefined);
});

Deno.test("Tab means nothing until it is bound", () => {
  assertEquals(new Keymap().actionFor({ code: "Tab", key: "Tab" }, ACTION_NAMES), undefined);
  assertEquals(meaning(new Keymap().bound("bag", undefined, "Tab"), "town", "Tab", "Tab"), "bag");
});

Deno.test("a swap exchanges two keys, and swapping back leaves no change to keep", () => {
  const swapped = new Keymap().swapped("bag", "I", "K");
  assertEquals(swapped.changes, { bag: ["K"], sheet: ["I"] });
  assertEquals(swapped.swapped("bag", "K", "I").changes, {});
  assertEquals(new Keymap().swapped("bag", undefined, "K").changes, { bag: ["I", "K"], sheet: [] });
  assertEquals(new Keymap().bound("zoom_in", "+", "=").keysOf("zoom_in"), ["=", "PageUp"]);
});

Deno.test("after any swaps, the key just given works wherever its action is live, and the changes can be stored", () => {
  const next = sequence(7);
  const pick = <T>(list: readonly T[]) => list[(next() >>> 0) % list.length]!;
  const names = ACTION_NAMES.filter((name) => !ACTIONS[name].isFixed);
  let keymap = new Keymap();
  for (let round = 0; round < 300; round++) {
    const [name, letter] = [pick(names), pick([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"])];
    const stroke = { code: `Key${letter}`, key: letter.toLowerCase() };
    keymap = keymap.swapped(name, keymap.keysOf(name)[0], keymap.keyFrom(stroke, name)!);
    for (const context of ACTIONS[name].live) assertEquals(keymap.actionFor(stroke, actionsIn(context)), name);
    assert(isChanges(JSON.parse(JSON.stringify(keymap.changes))));
  }
  assert(Object.keys(keymap.changes).length > 50);
});

Deno.test("stored keys that make no sense are refused", () => {
  for (const bad of [null, [], "I", { bag: "I" }, { bag: [1] }, { bag: [""] }, { fly: ["F"] }, { back: ["Q"] }]) {
    assertFalse(isChanges(bad), JSON.stringify(bad));
  }
});

Deno.test("the lessons name actions, never keys", () => {
  const named = [...content.lessons.values()].flatMap(({ hints }) => hints).flatMap(({ text }) =>
    text.match(/(?<=\[).+?(?=\])/g) ?? []
  );
  assert(named.length > 0);
  assertEquals(named.filter((name) => !isActionName(name)), []);
});
