/** Taking the levels that experience has earned. */
import { countedRoller } from "../../math/dice.ts";
import { entry } from "../../math/table.ts";
import type { Character, LevelChoices } from "../../rules/character/character.ts";
import { POWERS_LEARNT, traitGroups } from "../../rules/character/features.ts";
import { averageHitDie, suggestLevel, whyNotLevel, withLevel } from "../../rules/character/levelling.ts";
import { levelForXp } from "../../rules/character/levels.ts";
import type { RulesContent } from "../../rules/content.ts";
import type { Creature } from "../../rules/creature.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { tasteOf } from "../companions/state.ts";
import type { Game } from "../game.ts";
import { report } from "../report.ts";

export interface LevelUp {
  /** Left out, those that `suggestLevel` makes. */
  readonly choices?: LevelChoices;
  /** Whether to roll the hit die, rather than take its average. */
  readonly roll?: boolean;
}

/** What a level adds to the most HP and MP is there at once. */
export function grow(content: RulesContent, member: Creature, build: Character): void {
  const [before, after] = [sheetOf(content, member.build), sheetOf(content, build)];
  member.hp = Math.max(1, member.hp + after.maxHp - before.maxHp);
  member.mp = Math.max(0, member.mp + after.maxMp - before.maxMp);
  member.build = build;
}

function gainsOf(content: RulesContent, before: Character, after: Character): string[] {
  const { subclass, raise = [], powers = [] } = after.levels.at(-1)!;
  const traitsOf = (character: Character) =>
    traitGroups(content, character).flatMap(({ source, traits }) => source === POWERS_LEARNT ? [] : traits);
  const had = traitsOf(before);
  return [
    ...subclass ? [entry(content.subclasses, subclass).name] : [],
    ...[...new Set(raise)].map((ability) => `${ability} +${raise.filter((one) => one === ability).length}`),
    ...traitsOf(after).filter((trait) => !had.includes(trait)).map(({ name }) => name),
    ...powers.map((id) => entry(content.powers, id).name),
  ];
}

/** The die belongs to the member and the level, so loading does not roll it again. */
function takeLevel(game: Game, member: Creature, build: Character, choices: LevelChoices, rolled: boolean): void {
  const { content, world } = game;
  const level = build.levels.length + 1;
  const { hit_die: sides } = entry(content.classes, build.class);
  const hitDie = rolled
    ? countedRoller(world.seed, "levels", `${member.id} ${level}`, { rolls: 0 })(sides)
    : averageHitDie(content, build);
  const { hp } = member;
  const grown = withLevel(content, build, choices, hitDie);
  grow(content, member, grown);
  member.levelsDue--;
  const gains = gainsOf(content, build, grown);
  report(game, { type: "levelled", who: member.id, level, hp: member.hp - hp, hitDie, gains, ...rolled && { sides } });
}

export function takeLevelsUnasked(game: Game, member: Creature): void {
  while (member.levelsItself && member.levelsDue > 0 && member.build.kind === "character") {
    takeLevel(game, member, member.build, suggestLevel(game.content, member.build, tasteOf(game, member.id)), false);
  }
}

/** Call at each rest. */
export function earnLevels(game: Game, member: Creature): void {
  const level = levelForXp(member.xp);
  const due = level - sheetOf(game.content, member.build).level;
  if (member.build.kind !== "character" || due <= member.levelsDue) return;
  member.levelsDue = due;
  if (member.levelsItself) takeLevelsUnasked(game, member);
  else report(game, { type: "level_due", who: member.id, level });
}

export function checkLevelUp(game: Game, member: Creature, { choices, roll = false }: LevelUp): Checked {
  const { build } = member;
  if (build.kind !== "character" || member.levelsDue === 0) {
    const isEarned = levelForXp(member.xp) > sheetOf(game.content, build).level;
    return refuse(isEarned ? "Levels are gained after a rest." : `${member.name} has not earned another level.`);
  }
  if (typeof roll !== "boolean") return refuse('"roll" is true or false.');
  const picks = choices === undefined ? suggestLevel(game.content, build, tasteOf(game, member.id)) : choices;
  const reason = whyNotLevel(game.content, build, picks);
  return reason ? refuse(reason) : () => takeLevel(game, member, build, picks, roll);
}

export function checkAutoLevel(game: Game, member: Creature, on: boolean): Checked {
  if (typeof on !== "boolean") return refuse('"on" is true or false.');
  return () => {
    member.levelsItself = on;
    takeLevelsUnasked(game, member);
  };
}
