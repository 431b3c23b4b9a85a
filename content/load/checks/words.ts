/** References that a schema cannot check: those to a word that other entries give, or whose kind depends on a field. */
import { HOME } from "../../../core/society/people/households.ts";
import { TIE_KINDS, VENUES } from "../../../core/society/people/person.ts";
import type { Kind } from "../../schemas/kinds.ts";
import { entryOf, type Loading, type Where, within } from "../loading.ts";
import type { Scripts } from "../scripts.ts";
import { didYouMean } from "../suggest.ts";

const HERO_KINDS = { origin: "origins", class: "classes", background: "backgrounds", clade: "clades" } as const;

/** By role, what the "of" of a fact may name. */
const FACT_SUBJECTS: Readonly<Record<string, readonly string[]>> = { tie: TIE_KINDS, work: ["building"] };

function checkNamed({ content, isWritten, fault, hint }: Loading, kind: Kind, id: string, where: Where): void {
  if (!isWritten(kind, id)) fault(where, `"${id}" is not in ${kind}.${hint(id, content[kind].keys())}`);
}

export function checkIds(loading: Loading, { predicates }: Scripts): void {
  for (const { value, where } of predicates) {
    if (value.test === "hero_is") checkNamed(loading, HERO_KINDS[value.what], value.id, within(where, "id"));
  }
  for (const def of loading.content.facts.values()) {
    const words = FACT_SUBJECTS[def.role ?? ""] ?? [];
    def.of.forEach((word, index) => {
      const where = entryOf("facts", def, "of", index);
      if (def.role === "site") checkNamed(loading, "sites", word, where);
      else if (!words.includes(word)) {
        const allowed = words.length > 0 ? `Use one of: ${words.join(", ")}.` : 'It takes no "of".';
        loading.fault(where, `This fact is never said of "${word}".${didYouMean(word, words) || ` ${allowed}`}`);
      }
    });
  }
}

export function checkTools({ content, fault }: Loading): void {
  const tools = new Set([...content.items.values()].flatMap(({ tool }) => tool ?? []));
  function check(tool: string | undefined, where: Where): void {
    if (tool && !tools.has(tool)) fault(where, `No item is the tool "${tool}".${didYouMean(tool, tools)}`);
  }
  for (const kind of ["nodes", "stations"] as const) {
    for (const def of content[kind].values()) check(def.tool, entryOf(kind, def, "tool"));
  }
  for (const def of content.fixtures.values()) check(def.work?.tool, entryOf("fixtures", def, "work", "tool"));
}

export function checkPurposes({ content, fault }: Loading): void {
  const purposes = new Set([...content.buildings.values()].map(({ purpose }) => purpose));
  const workplaces = new Set([...purposes, HOME, ...Object.values(VENUES)]);
  function check(named: readonly string[], where: Where, known = purposes): void {
    named.forEach((purpose, index) => {
      if (known.has(purpose)) return;
      fault(within(where, index), `No building has the purpose "${purpose}".${didYouMean(purpose, known)}`);
    });
  }
  for (const def of content.shops.values()) check(def.purposes, entryOf("shops", def, "purposes"));
  for (const def of content.dungeons.values()) check(def.buildings, entryOf("dungeons", def, "buildings"));
  for (const def of content.trades.values()) check(def.works_at, entryOf("trades", def, "works_at"), workplaces);
  for (const def of content.fixtures.values()) {
    def.holds?.forEach((held, index) => check(held.purposes, entryOf("fixtures", def, "holds", index, "purposes")));
  }
}
