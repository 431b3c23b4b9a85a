/** An id such as `two_handed` as words. */
export function spoken(id: string): string {
  return id.replaceAll("_", " ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A word in capitals, such as "DEX", is left as it is. */
export function uncapitalised(text: string): string {
  return text.replace(/^[A-Z](?![A-Z])/, (letter) => letter.toLowerCase());
}

/** A name such as "The Weeping Barrow", as it is in the middle of a sentence. */
export function midSentence(name: string): string {
  return name.replace(/^The /, "the ");
}

/** With a full stop, unless it ends in a mark of its own, as a title may. */
export function stopped(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as "4–11", or one number when there is no spread. */
export function span(least: number, most: number): string {
  return least === most ? String(least) : `${least}–${most}`;
}

export const MAX_NAME_LENGTH = 24;

/** Why some text will not do as the name that a player gives to `what`. */
export function whyNotName(name: string, what: string): string | undefined {
  const letters = typeof name === "string" ? [...name.trim()] : [];
  if (letters.length === 0) return `${what} needs a name.`;
  if (letters.some((letter) => /[\p{Cc}\p{Cs}]/u.test(letter))) return "A name is one line of printable text.";
  return letters.length > MAX_NAME_LENGTH ? `A name has ${MAX_NAME_LENGTH} characters at most.` : undefined;
}

/** Such as "a, b and c". */
export function listed(parts: readonly string[], word = "and"): string {
  return [parts.slice(0, -1).join(", "), parts.at(-1)].filter(Boolean).join(` ${word} `);
}
