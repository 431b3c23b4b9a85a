import type { CreatureView } from "@theriapolis/core";

/** The letter that tells one of several of a kind from the rest, as the log names it. */
export function letterOf({ name, title }: Pick<CreatureView, "name" | "title">): string | undefined {
  return name.slice(0, -1) === `${title} ` ? name.at(-1) : undefined;
}
