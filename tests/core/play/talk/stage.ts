/** A plain hero among plain townspeople, who have no lines but those that a test gives them. */
import { countedRoller, type Roller } from "../../../../core/math/dice.ts";
import type { Game } from "../../../../core/mod.ts";
import { heroOf } from "../../../../core/play/game.ts";
import { sheetOf } from "../../../../core/rules/sheet.ts";
import { drawConsequences } from "../../../../core/play/system.ts";
import type { Knack } from "../../../../core/rules/effects/knacks.ts";
import type { DialogueDef, VoiceDef } from "../../../../core/society/dialogue/definitions.ts";
import type { LifeDef } from "../../../../core/society/dialogue/lives.ts";
import { beliefOf, learn } from "../../../../core/society/knowledge/beliefs.ts";
import type { Fact } from "../../../../core/society/knowledge/fact.ts";
import { introduce } from "../../../../core/society/people/acquaintance.ts";
import { moodOf } from "../../../../core/society/people/minds.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { whereIs } from "../../../../core/society/people/whereabouts.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { startGame, worldOf } from "../../../support/games.ts";
import { kitWith, soldier } from "../../../support/kit.ts";
import { present } from "../../../support/present.ts";
import { withTrait } from "../../../support/skirmish.ts";
import { CAPITAL, residents, skipTo } from "../../../support/townsfolk.ts";

export type Group = Partial<DialogueDef> & Pick<DialogueDef, "id" | "situation" | "lines">;

export function group(fields: Group): DialogueDef {
  const tags = { trades: [], clades: [], access: [], moods: [], tempers: [], trust: "surface" } as const;
  return { ...tags, once: false, lie: false, grants: [], outcomes: [], ...fields };
}

interface Staging {
  readonly lines?: Group[];
  readonly voices?: VoiceDef[];
  readonly lives?: LifeDef[];
  readonly knacks?: Knack[];
}

/** The capital, at ten in the morning. */
export function stage({ lines = [], voices = [], lives = [], knacks = [] }: Staging = {}): Game {
  const rules = kitWith(knacks.length > 0 ? withTrait({ grants: { knacks } }) : {});
  const dialogue = new Map(lines.map((fields) => [fields.id, group(fields)]));
  const byId = <Def extends { id: string }>(defs: Def[]) => new Map(defs.map((def) => [def.id, def]));
  const packs = { ...rules, dialogue, voices: byId(voices), lives: byId(lives) };
  const game = startGame({ species: "folk", class: "soldier" }, worldOf(), packs);
  const hero = heroOf(game);
  hero.build = soldier();
  hero.hp = sheetOf(packs, hero.build).maxHp;
  skipTo(game, 10);
  return game;
}

/** Nothing about them moves a DC, and they are slow to take offence. */
const PLAIN = {
  pattern: "anchor",
  motivation: "civilian",
  species: "wolf",
  secret: null,
  tolerance: 100,
  contentment: 60,
  personality: [],
  skills: [],
  ties: [],
} as const;

/** Makes over the next of the crowd who is at work, and would be in a neutral mood. */
export function cast(game: Game, name: string, changes: Partial<Person> = {}): Person {
  const isFree = (one: Person) =>
    one.tier === 3 && !game.state.society.people[one.id] && whereIs(game, one).activity === "working" &&
    moodOf(game, { ...one, ...PLAIN }) === "neutral";
  const person = { ...present(residents(game).find(isFree)), ...PLAIN, name, ...changes };
  game.census.replace(person);
  return person;
}

/** Someone whom the party has heard of. */
export function named(game: Game, name: string, changes: Partial<Person> = {}): Person {
  const person = cast(game, name, changes);
  introduce(game, person);
  return person;
}

/** Makes the next check as good as certain to go one way, with a 19 or 20 or with a 1. */
export function rig({ world, state: { dice } }: Game, outcome: "pass" | "fail"): void {
  const next = () => countedRoller(world.seed, "road", "", { ...dice })(20);
  while (outcome === "pass" ? next() < 19 : next() > 1) dice.rolls++;
}

export function dieOf({ world }: Game, seed: number): Roller {
  return countedRoller(world.seed, "test", String(seed), { rolls: 0 });
}

export function sees(game: Game, who: string, fact: Fact): void {
  learn(game, who, fact, who === fact.who ? "did" : "saw", CAPITAL);
  drawConsequences(game);
}

export function partyKnows(game: Game, fact: Fact): boolean {
  return beliefOf(game, PARTY, fact) !== undefined;
}
