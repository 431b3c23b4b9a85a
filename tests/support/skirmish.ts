/** Games of the kit's plain soldier, and ways to bring about a fight in them. */
import { assert } from "@std/assert";
import { nearestTile, type Point } from "../../core/math/grid.ts";
import type { DeathMode, Game, GameEvent, HeroChoices } from "../../core/mod.ts";
import { heroOf } from "../../core/play/game.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { keep } from "../../core/play/surroundings/creatures.ts";
import { placeNear } from "../../core/play/surroundings/placing.ts";
import { createHero } from "../../core/rules/character/creation.ts";
import type { Creature } from "../../core/rules/creature.ts";
import { awaitTurn } from "./bot.ts";
import { beside, settle, startGame, startInField, summon, teleport, worldOf } from "./games.ts";
import { kitRules, kitWith } from "./kit.ts";
import { present } from "./present.ts";
import type { Extras, Fields } from "./rules.ts";

const SOLDIER = { species: "folk", class: "soldier" };

export function inTown(): Game {
  return startGame(SOLDIER, worldOf(), kitRules);
}

export function atInn(): Game {
  const game = inTown();
  const { ground, world } = game;
  const isInside = ({ x, y }: Point) => ground.buildingAt(x, y)?.purpose === "inn" && !ground.fixtureAt(x, y);
  teleport(game, present(nearestTile(world.start, 60, isInside)));
  return game;
}

export function inField(extras: Extras = {}, deathMode?: DeathMode): Game {
  return startInField(SOLDIER, kitWith(extras), deathMode);
}

/** Entries that give all the kit's folk a trait, named "Knack". */
export function withTrait(mechanics: Fields): Extras {
  return { clades: { folk: { traits: [{ id: "knack", name: "Knack", ...mechanics }] } } };
}

export function withKnack(...modifiers: Fields[]): Extras {
  return withTrait({ modifiers });
}

/** Adds a companion beside the hero, for nothing. */
export function enlist(game: Game, choices: Partial<HeroChoices> = {}, level = 1): Creature {
  const id = `mate_${game.state.party.length}`;
  const { at } = heroOf(game);
  const mate = createHero(game.content, id, { name: id, ...SOLDIER, ...choices }, at, level);
  assert(placeNear(sceneOf(game), mate, at, 8), "There is no room for a companion.");
  keep(game, mate);
  game.state.party.push(id);
  return mate;
}

export interface Skirmish {
  readonly game: Game;
  readonly foes: Creature[];
  readonly mates: Creature[];
}

/** A fight against foes who began five tiles to the east. It is the hero's first turn. */
export function skirmish(templates: string[], extras: Extras = {}, companions = 0, deathMode?: DeathMode): Skirmish {
  const game = inField(extras, deathMode);
  const mates = Array.from({ length: companions }, () => enlist(game));
  const foes = templates.map((template, i) => summon(game, template, beside(game, 5, 2 * i)));
  settle(game);
  awaitTurn(game);
  return { game, foes, mates };
}

export function slay(game: Game, ...victims: Creature[]): readonly GameEvent[] {
  for (const victim of victims) Object.assign(victim, { hp: 0, life: { state: "dead" } });
  return settle(game);
}

export function knockOut(game: Game, ...victims: Creature[]): readonly GameEvent[] {
  for (const victim of victims) Object.assign(victim, { hp: 0, life: { state: "stable" } });
  return settle(game);
}
