import { pickOne } from "../../math/hash.ts";
import type { Naming } from "./content.ts";

/** Three of a letter in a row, or one doubled across the join, as in "Marshholt", reads badly. */
function joinsWell(form: string, word: string): boolean {
  return form[form.indexOf("*") + 1] !== word.at(-1);
}

/** A name that is not yet in `taken`, and is added to it. Fresh words come first, and numbers only when all else is used. */
export function coinName(hash: number, { forms, words }: Naming, taken: Set<string>): string {
  const all = words.flatMap((word) => forms.map((form) => ({ word, form, name: form.replace("*", () => word) })));
  const unused = all.filter(({ name }) => !taken.has(name));
  const fair = unused.filter(({ form, word }) => joinsWell(form, word));
  const fresh = fair.filter(({ word }) => !forms.some((form) => taken.has(form.replace("*", () => word))));
  const choices = [fresh, fair, unused].find((list) => list.length > 0) ?? all;
  const chosen = pickOne(hash, choices)!.name;
  let name = chosen;
  for (let count = 2; taken.has(name); count++) name = `${chosen} ${count}`;
  taken.add(name);
  return name;
}

/** The naming of something whose pack gives it none. */
export function plainNaming(name: string): Naming {
  return { forms: ["*"], words: [name] };
}
