/** What a key is called, and what is printed on it. */

/** A position, as `KeyW` or `Digit1`; a character in upper case, wherever it lies; or a name, as `Enter`. */
export type Key = string;

/** As much of a keyboard event as says which key it was. */
export interface Stroke {
  readonly code: string;
  readonly key: string;
}

/** The character at each position, as far as it is known. */
export type Layout = Readonly<Record<string, string>>;

const CAPS: Readonly<Record<Key, string>> = {
  Escape: "Esc",
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  PageUp: "PgUp",
  PageDown: "PgDn",
};

export function isPosition(key: Key): boolean {
  return /^(Key[A-Z]|(Digit|Numpad)\d)$/.test(key);
}

/** The character or name of the key struck. Letters of scripts other than Latin go by position. */
export function characterOf({ code, key }: Stroke): Key {
  const otherScript = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  if (otherScript && /^Key[A-Z]$/.test(code)) return code.slice(-1);
  if (code === "Space") return code;
  return key.length === 1 && key.toUpperCase().length === 1 ? key.toUpperCase() : key;
}

/** For the keys that every dialog has. Digits go by position. */
export function labelOf(stroke: Stroke): string {
  if (/^Digit\d$/.test(stroke.code)) return stroke.code.slice(-1);
  return stroke.code === "Space" ? "Space" : characterOf(stroke).toUpperCase();
}

/** The character that a key types unshifted, on QWERTY where the layout is not known. */
export function typedBy(key: Key, layout: Layout): Key {
  return layout[key] ?? (/^(Key|Digit).$/.test(key) ? key.slice(-1) : key);
}

export function capFor(key: Key, layout: Layout): string {
  if (/^Digit\d$/.test(key)) return key.slice(-1);
  return CAPS[key] ?? typedBy(key, layout).replace(/^Numpad/, "Num ");
}
