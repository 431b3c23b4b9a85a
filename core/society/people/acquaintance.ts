/** What the party knows people as. */
import { entry } from "../../math/table.ts";
import type { Society } from "../society.ts";
import type { Person } from "./person.ts";

export function cladeOf({ content }: Pick<Society, "content">, person: Person): string {
  return entry(content.species, person.species).clade_id;
}

/** What anyone can see that they are, such as "Badger smith". */
export function titleOf({ content }: Pick<Society, "content">, person: Person): string {
  const species = entry(content.species, person.species).name.replace(/-Folk$/, "");
  return `${species} ${entry(content.trades, person.trade).name.toLowerCase()}`;
}

export function isNamed({ state }: Society, id: string): boolean {
  return state.society.named.includes(id);
}

/** Their name if the party knows it, and otherwise what they look like. */
export function knownAs(society: Society, person: Person): string {
  return isNamed(society, person.id) ? person.name : titleOf(society, person);
}

/** Keeps someone in the save as they are. */
export function freeze({ state }: Society, person: Person): void {
  state.society.people[person.id] ??= person;
}

/** The party learns who someone is. */
export function introduce(society: Society, person: Person): void {
  freeze(society, person);
  if (!isNamed(society, person.id)) society.state.society.named.push(person.id);
}
