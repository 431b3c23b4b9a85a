/** An id such as `two_handed` as words. */
export function spoken(id: string): string {
  return id.replaceAll("_", " ");
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as "4–11", or one number when there is no spread. */
export function span(least: number, most: number): string {
  return least === most ? String(least) : `${least}–${most}`;
}
