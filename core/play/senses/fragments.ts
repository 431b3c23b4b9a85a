import { below, mix } from "../../math/hash.ts";

/** Words are caught, and missed, in runs of this many. */
const RUN = { least: 2, most: 3 };

/** What is left of some speech when about every other run of words is missed. Something always is. */
export function fragmentsOf(text: string, key: number): string {
  const words = text.split(/\s+/);
  const parts: string[] = [];
  let isCaught = words.length <= RUN.most || below(key, 2) === 0;
  for (let at = 0; at < words.length; isCaught = !isCaught) {
    const run = Math.min(RUN.least + below(mix(key, at), RUN.most - RUN.least + 1), Math.max(1, words.length - 1));
    parts.push(isCaught ? words.slice(at, at + run).join(" ").replace(/[,.;:]$/, "") : "…");
    at += run;
  }
  return parts.join(" ");
}
