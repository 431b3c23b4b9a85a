/** A hero in the making. It remembers choices that are out of use for now, and leaves what is valid to `faultsIn`. */
import type { Content, DeathMode, HeroChoices, LevelChoices, Scoring } from "@theriapolis/core";
import { entry } from "../../../../core/math/table.ts";
import { type Ability, type Scores, scoresFrom } from "../../../../core/rules/abilities.ts";
import { poolOf, rankedAbilities, suggestedScores } from "../../../../core/rules/character/ability_scores.ts";
import type { Colours } from "../../../../core/rules/character/character.ts";
import { skillsOffered, unlevelled } from "../../../../core/rules/character/choices.ts";
import type { CladeDef, SpeciesDef } from "../../../../core/rules/character/definitions.ts";
import { nextLevel, suggestLevel } from "../../../../core/rules/character/levelling.ts";
import type { Skill } from "../../../../core/rules/skills.ts";
import { CREAM } from "../../../render/palette.ts";

export type Method = Scoring["method"];

/** Whatever the player has not touched is absent, and follows the clade and the class. */
export interface Draft {
  readonly clade: string;
  readonly speciesByClade: Readonly<Record<string, string>>;
  readonly hybrid?: string;
  readonly class: string;
  readonly picksByClass: Readonly<Record<string, LevelChoices>>;
  readonly skillsByClass: Readonly<Record<string, readonly Skill[]>>;
  readonly background?: string;
  readonly origin?: string;
  readonly method: Method;
  readonly rollKey: number;
  /** The abilities in the order that they take from the pool. Places rather than scores, as two throws can be equal. */
  readonly rankings: Readonly<Partial<Record<Method, readonly Ability[]>>>;
  readonly bought?: Scores;
  readonly name?: string;
  readonly colours: Partial<Colours>;
  readonly deathMode: DeathMode;
}

/** Choices in which everything that the steps show has been filled in. */
export type DraftChoices = HeroChoices & Required<Pick<HeroChoices, "scoring" | "scores" | "skills" | "levels">>;

export function speciesIn(content: Content, clade: string): SpeciesDef[] {
  return [...content.species.values()].filter(({ clade_id }) => clade_id === clade);
}

export function peopledClades(content: Content): CladeDef[] {
  return [...content.clades.values()].filter(({ id }) => speciesIn(content, id).length > 0);
}

export function firstDraft(content: Content, rollKey: number): Draft {
  const [classId] = content.classes.keys();
  const [origin] = content.origins.keys();
  return {
    clade: peopledClades(content)[0]!.id,
    speciesByClade: {},
    class: classId!,
    picksByClass: {},
    skillsByClass: {},
    origin,
    method: "array",
    rollKey,
    rankings: {},
    colours: {},
    deathMode: "standard",
  };
}

export function speciesOf(content: Content, { speciesByClade, clade }: Draft): SpeciesDef {
  const kin = speciesIn(content, clade);
  return kin.find(({ id }) => id === speciesByClade[clade]) ?? kin[0]!;
}

export function rankingOf(content: Content, draft: Draft): readonly Ability[] {
  return draft.rankings[draft.method] ?? rankedAbilities(entry(content.classes, draft.class));
}

function scoresOf(content: Content, draft: Draft, scoring: Scoring): Scores {
  if (draft.method === "point_buy") {
    return draft.bought ?? suggestedScores(entry(content.classes, draft.class), scoring);
  }
  const [ranking, pool] = [rankingOf(content, draft), poolOf(scoring)];
  return scoresFrom((ability) => pool[ranking.indexOf(ability)]!);
}

export function choicesIn(content: Content, draft: Draft): DraftChoices {
  const species = speciesOf(content, draft);
  const scoring: Scoring = draft.method === "roll" ? { method: "roll", key: draft.rollKey } : { method: draft.method };
  const { disc, figure } = draft.colours;
  const stated = {
    name: draft.name ?? entry(content.clades, draft.clade).names[0] ?? "",
    species: species.id,
    hybrid: draft.hybrid === draft.clade ? undefined : draft.hybrid,
    class: draft.class,
    background: draft.background,
    origin: draft.origin,
    scoring,
    scores: scoresOf(content, draft, scoring),
    colours: disc || figure ? { disc: disc ?? species.colour, figure: figure ?? CREAM } : undefined,
  };
  const suggested = unlevelled(content, stated);
  const { options } = skillsOffered(content, stated);
  return {
    ...stated,
    background: suggested.background,
    skills: draft.skillsByClass[draft.class]?.filter((skill) => options.includes(skill)) ?? suggested.skills,
    levels: [draft.picksByClass[draft.class] ?? suggestLevel(content, suggested)],
  };
}

export function withSpecies(draft: Draft, species: string): Draft {
  return { ...draft, speciesByClade: { ...draft.speciesByClade, [draft.clade]: species } };
}

export function withPicks(draft: Draft, picks: LevelChoices): Draft {
  return { ...draft, picksByClass: { ...draft.picksByClass, [draft.class]: picks } };
}

export function withSkills(draft: Draft, skills: readonly Skill[]): Draft {
  return { ...draft, skillsByClass: { ...draft.skillsByClass, [draft.class]: skills } };
}

/** Gives an ability a place in the pool, and its old place to whichever held that one. */
export function withPlace(content: Content, draft: Draft, ability: Ability, place: number): Draft {
  const ranking = rankingOf(content, draft);
  const swapped = ranking.with(ranking.indexOf(ability), ranking[place]!).with(place, ability);
  return { ...draft, rankings: { ...draft.rankings, [draft.method]: swapped } };
}

export function withBought(content: Content, draft: Draft, ability: Ability, score: number): Draft {
  return { ...draft, bought: { ...choicesIn(content, draft).scores, [ability]: score } };
}

/** Only the method in use is put back. */
export function withSuitedScores(draft: Draft): Draft {
  return draft.method === "point_buy"
    ? { ...draft, bought: undefined }
    : { ...draft, rankings: { ...draft.rankings, [draft.method]: undefined } };
}

/** Whether all that was picked for the draft's class is on offer. The picks may be unfinished. */
function isOffered(content: Content, draft: Draft, { powers = [], options = {} }: LevelChoices): boolean {
  const offer = nextLevel(content, unlevelled(content, choicesIn(content, draft)));
  const has = (things: readonly { id: string }[] = [], id: string) => things.some((thing) => thing.id === id);
  return powers.length <= offer.learns && powers.every((id) => has(offer.powers, id)) &&
    Object.entries(options).every(([choice, id]) => has(offer.choices.find((one) => one.id === choice)?.options, id));
}

/** The draft under other packs: it keeps what they still offer. Picks for a class that is gone wait for its return. */
export function refitted(content: Content, draft: Draft): Draft {
  const first = firstDraft(content, draft.rollKey);
  const kept = (table: ReadonlyMap<string, unknown>, id = "") => table.has(id) ? id : undefined;
  const unpicked: Draft = {
    ...draft,
    clade: speciesIn(content, draft.clade).length > 0 ? draft.clade : first.clade,
    hybrid: kept(content.clades, draft.hybrid),
    class: kept(content.classes, draft.class) ?? first.class,
    picksByClass: {},
    background: kept(content.backgrounds, draft.background),
    origin: kept(content.origins, draft.origin) ?? first.origin,
  };
  const picks = Object.entries(draft.picksByClass).filter(([id, picked]) =>
    !content.classes.has(id) || isOffered(content, { ...unpicked, class: id }, picked)
  );
  return { ...unpicked, picksByClass: Object.fromEntries(picks) };
}
