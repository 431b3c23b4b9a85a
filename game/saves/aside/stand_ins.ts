/** What takes the place of a part that someone cannot do without. */
import type { Content } from "../../../core/play/content.ts";
import type { Character } from "../../../core/rules/character/character.ts";
import { suggestLevel, withLevel } from "../../../core/rules/character/levelling.ts";
import { SIZE_RULES } from "../../../core/rules/size.ts";
import { SaveError } from "../header.ts";
import { creatureAround } from "./holders.ts";
import { type Path, valueAt } from "./paths.ts";
import type { Whole } from "./places.ts";
import { characterSchema } from "../schemas/creature.ts";
import { ANYTHING } from "../schemas/ids.ts";

function best<T extends { id: string }>(all: Iterable<T>, merit: (one: T) => number, what: string): string {
  const [first] = [...all].sort((a, b) => merit(b) - merit(a));
  if (!first) throw new SaveError(`This save needs a ${what}, and no loaded pack has any.`);
  return first.id;
}

function speciesSpanning(content: Content, span: number): string {
  return best(content.species.values(), ({ size }) => Number(SIZE_RULES[size].span === span), "species");
}

export function standInSpecies({ state, content }: Whole, path: Path): string {
  return speciesSpanning(content, creatureAround(state, path)!.at.span);
}

/** The class that their scores suit best, taken to their level with the hit dice that they have. */
function retrained(content: Content, { scores, skills, levels }: Character): Pick<Character, "class" | "levels"> {
  const id = best(content.classes.values(), ({ primary_ability }) => scores[primary_ability[0]!], "class");
  const species = speciesSpanning(content, 1);
  let pupil: Character = { kind: "character", species, class: id, scores, skills, levels: [], equipment: {}, grip: 1 };
  for (const { hitDie } of levels) pupil = withLevel(content, pupil, suggestLevel(content, pupil), hitDie);
  return { class: id, levels: pupil.levels };
}

/** Someone whose class is still there only does without the picks that are not. */
export function standInCalling({ state, content }: Whole, path: Path): Character {
  const character = characterSchema(ANYTHING).parse(valueAt(state, path));
  if (!content.classes.has(character.class)) return { ...character, ...retrained(content, character) };
  const levels = character.levels.map(({ subclass, talent, powers, ...rest }) => ({
    ...rest,
    ...subclass !== undefined && content.subclasses.has(subclass) && { subclass },
    ...talent !== undefined && content.talents.has(talent) && { talent },
    ...powers && { powers: powers.filter((id) => content.powers.has(id)) },
  }));
  return { ...character, levels };
}

/** What their pack now says of them, or else what is commonest among the people in the save. */
export function standInPerson(field: "species" | "trade"): (whole: Whole, path: Path) => string {
  return ({ state, content }, path) => {
    const counts = Map.groupBy(Object.values(state.society.people), (person) => person[field]);
    const table: ReadonlyMap<string, { id: string }> = field === "species" ? content.species : content.trades;
    return content.people.get(path.at(-2)!)?.[field] ??
      best(table.values(), ({ id }) => counts.get(id)?.length ?? 0, field);
  };
}
