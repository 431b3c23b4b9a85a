/** Which keys do what, given the player's changes and keyboard. */
import { ACTION_NAMES, type ActionName, ACTIONS, type Context, isActionName } from "./actions.ts";
import { characterOf, isPosition, type Key, type Layout, type Stroke, typedBy } from "./key_label.ts";

/** The keys of each action whose keys the player has changed. */
export type Changes = { readonly [Name in ActionName]?: readonly Key[] };

export const MOST_KEYS = 4;
const UNBINDABLE = /^(Shift|Control|Alt|AltGraph|Meta|OS|Fn|\w+Lock|Dead|Process|Unidentified|)$/;

export function isChanges(value: unknown): value is Changes {
  return typeof value === "object" && value !== null && !Array.isArray(value) &&
    Object.entries(value).every(([name, keys]) =>
      isActionName(name) && !ACTIONS[name].isFixed && Array.isArray(keys) && keys.length <= MOST_KEYS &&
      keys.every((key) => typeof key === "string" && !UNBINDABLE.test(key))
    );
}

export class Keymap {
  constructor(readonly changes: Changes = {}, readonly layout: Layout = {}) {}

  keysOf(name: ActionName): readonly Key[] {
    return this.changes[name] ?? ACTIONS[name].keys;
  }

  /** Those of its keys that work: a character is lost where the layout puts it on a position that is taken. */
  workingKeysOf(name: ActionName): Key[] {
    return this.keysOf(name).filter((key) =>
      isPosition(key) ||
      !this.rivalsOf(name, key).some((rival) =>
        this.keysOf(rival).some((one) => isPosition(one) && this.#same(one, key))
      )
    );
  }

  /** What a stroke means among some actions. A position comes before a character. */
  actionFor(stroke: Stroke, among: readonly ActionName[]): ActionName | undefined {
    const having = (key: Key) => among.find((name) => this.keysOf(name).includes(key));
    return having(stroke.code) ?? having(characterOf(stroke));
  }

  /** The key that a stroke would give an action. Digits go by position, and so do the letters that step. */
  keyFrom(stroke: Stroke, name: ActionName): Key | undefined {
    const isStep = ACTIONS[name].keys.some((key) => key.startsWith("Key"));
    if (isPosition(stroke.code) && (isStep || !stroke.code.startsWith("Key"))) return stroke.code;
    return UNBINDABLE.test(stroke.key) ? undefined : characterOf(stroke);
  }

  /** The other actions that have this key and can be live together with this one. */
  rivalsOf(name: ActionName, key: Key): ActionName[] {
    return ACTION_NAMES.filter((other) =>
      other !== name && this.keysOf(other).some((one) => this.#same(one, key)) &&
      ACTIONS[other].live.some((context) => ACTIONS[name].live.includes(context))
    );
  }

  /** Puts a key in the place of an `old` one, or beside the rest. With no key, the old one is only taken away. */
  bound(name: ActionName, old: Key | undefined, key: Key | undefined): Keymap {
    const others = this.keysOf(name).filter((one) => one === old || key === undefined || !this.#same(one, key));
    const keys = (old === undefined ? [...others, key] : others.map((one) => one === old ? key : one))
      .filter((one) => one !== undefined);
    const { [name]: _, ...changes } = this.changes;
    const isDefault = JSON.stringify(keys) === JSON.stringify(ACTIONS[name].keys);
    return new Keymap(isDefault ? changes : { ...changes, [name]: keys }, this.layout);
  }

  /** As `bound`, and each rival for the key gets the old one in exchange. */
  swapped(name: ActionName, old: Key | undefined, key: Key): Keymap {
    const spare = old !== undefined && this.#same(old, key) ? undefined : old;
    return this.rivalsOf(name, key).reduce(
      (keymap, rival) => keymap.bound(rival, this.keysOf(rival).find((one) => this.#same(one, key)), spare),
      this.bound(name, old, key),
    );
  }

  #same(a: Key, b: Key): boolean {
    return a === b || isPosition(a) !== isPosition(b) && typedBy(a, this.layout) === typedBy(b, this.layout);
  }
}

export function actionsIn(context: Context): ActionName[] {
  return ACTION_NAMES.filter((name) => ACTIONS[name].live.includes(context));
}
