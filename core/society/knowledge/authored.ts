/** What a pack says that its people know as the game begins. */
import type { SocietyContent } from "../content.ts";
import type { PersonDef } from "../people/authored.ts";
import type { Background } from "./background.ts";
import { factOf } from "./fact.ts";

/** By the id of a fact, how sure of it someone is as the game begins. */
export function certaintiesOf({ knows, secret, pattern, motivation }: PersonDef): Record<string, number> {
  const motivations = [motivation, pattern.type === "nobody" ? pattern.dormant?.motivation : undefined];
  const witnessed = motivations.flatMap((one) => one?.type === "witness" ? one.facts : []);
  const sure = [...secret === null ? [] : [secret], ...witnessed];
  return { ...Object.fromEntries(sure.map((id) => [id, 100])), ...knows };
}

export function authoredKnowledge(content: SocietyContent, id: string): Background[] {
  const def = content.people.get(id);
  return Object.entries(def ? certaintiesOf(def) : {}).flatMap(([kind, certainty]) => {
    const fact = content.facts.get(kind);
    return fact && !fact.role ? [{ fact: factOf(fact), certainty }] : [];
  });
}
