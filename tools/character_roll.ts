import { loadContent } from "../content/mod.ts";
import { below, mixText } from "../core/math/hash.ts";
import { entry } from "../core/math/table.ts";
import { type Content, type HeroChoices, previewHero, rollKey } from "../core/mod.ts";
import { throwsFor } from "../core/rules/character/ability_scores.ts";
import { checkChoices, levelled } from "../core/rules/character/choices.ts";
import { MAX_LEVEL } from "../core/rules/character/levels.ts";
import { optionalWholeFlag, packFlag, pathFlag, seedFlag, textFlag, wholeFlag } from "./cli/flags.ts";
import { named } from "./cli/named.ts";
import { runTask, UsageError } from "./cli/task.ts";
import { sheetText } from "./sim/sheet_text.ts";

type Wishes = Readonly<
  Record<"clade" | "species" | "class" | "subclass" | "background" | "origin" | "name", string | undefined>
>;

/** What is not asked for is drawn with the dice, or chosen to suit the class. */
function choicesFor(content: Content, wishes: Wishes, key: number, level: number): HeroChoices {
  const draw = <T>(what: string, options: readonly T[]) => options[below(mixText(key, what), options.length)];
  const clade = named(content.clades, "clade", wishes.clade);
  const kin = [...content.species.values()].filter(({ clade_id }) => !clade || clade_id === clade.id);
  const species = named(content.species, "species", wishes.species) ?? draw("species", kin);
  if (!species || !kin.includes(species)) {
    throw new UsageError(`The species of ${clade?.id} are: ${kin.map(({ id }) => id).join(", ") || "none"}.`);
  }
  const subclass = named(content.subclasses, "subclass", wishes.subclass);
  const classId = named(content.classes, "class", wishes.class)?.id ?? subclass?.class_id ??
    draw("class", [...content.classes.keys()])!;
  const paths = [...content.subclasses.values()].filter(({ class_id }) => class_id === classId);
  if (subclass && !paths.includes(subclass)) {
    throw new UsageError(`${subclass.id} is a subclass of ${subclass.class_id}.`);
  }

  const asked: HeroChoices = {
    name: wishes.name ?? draw("name", entry(content.clades, species.clade_id).names)!,
    species: species.id,
    class: classId,
    background: named(content.backgrounds, "background", wishes.background)?.id,
    origin: named(content.origins, "origin", wishes.origin)?.id,
    scoring: { method: "roll", key },
  };
  const refusal = checkChoices(content, asked);
  if (refusal) throw new UsageError(refusal.refused);
  const taste = subclass ? paths.indexOf(subclass) : mixText(key, "subclass") >>> 1;
  const { background, scores, skills, levels } = levelled(content, asked, level, taste);
  return { ...asked, background, scores, skills, levels: levels.map(({ hitDie: _, ...picks }) => picks) };
}

await runTask({
  name: "character-roll",
  summary: "Rolls a character with 4d6 and prints its sheet. Whatever is not asked for is drawn, or chosen to suit.",
  flags: {
    seed: seedFlag,
    clade: textFlag("C", "The id of a clade"),
    species: textFlag("S", "The id of a species"),
    class: textFlag("K", "The id of a class"),
    subclass: textFlag("ID", "The subclass to take at level 3"),
    background: textFlag("ID", "The id of a background"),
    origin: textFlag("ID", "The id of an origin"),
    name: textFlag("TEXT", "What the character is called"),
    level: wholeFlag("Levels after the first take the average of the hit die", 1, 1, MAX_LEVEL),
    "ms-override": optionalWholeFlag(
      "Stands in for the clock, so that the dice fall the same way each time",
      0,
      Number.MAX_SAFE_INTEGER,
    ),
    out: pathFlag("FILE", "Write the character to a file that combat-duel reads"),
    pack: packFlag,
  },
  run({ seed, level, "ms-override": ms = Date.now(), out, pack, ...wishes }) {
    const content = loadContent(pack);
    const key = rollKey(seed, ms);
    const choices = choicesFor(content, wishes, key, level);
    if (out) Deno.writeTextFileSync(out, `${JSON.stringify({ ...choices, level }, null, 2)}\n`);
    const hero = previewHero(content, choices, level);
    const { sheet: { proficiency, scores, traits, maxMp }, xp, hp, ac, powers } = hero;
    const rolls = throwsFor(key);
    return {
      json: {
        seed,
        ms,
        rolls,
        choices,
        level,
        xp,
        proficiency,
        abilities: scores,
        hp,
        mp: maxMp,
        ac: ac.total,
        features: traits.map(({ name }) => name),
        powers: powers.map(({ name }) => name),
      },
      text: `${sheetText(hero)}\n\nRolled with --ms-override ${ms}: ${
        rolls.map((dice) => `${dice.slice(0, 3).join("+")} (${dice[3]})`).join(", ")
      }`,
    };
  },
});
