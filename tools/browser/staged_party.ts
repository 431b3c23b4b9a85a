/** A save in which a party stands safe in town, for tests and pictures of its bags, sheets and rests. */
import { takeStock } from "../../core/play/apply.ts";
import { bringParty } from "../../core/play/party/following.ts";
import { type Game, heroOf } from "../../core/play/game.ts";
import { sceneOf } from "../../core/play/surroundings/scene.ts";
import { keep } from "../../core/play/surroundings/creatures.ts";
import { createHero } from "../../core/rules/character/creation.ts";
import type { Content, HeroChoices } from "../../mod.ts";
import { worldFor } from "./worlds.ts";
import { sandboxGame } from "../sandbox.ts";

export const FOUR: readonly [HeroChoices, ...HeroChoices[]] = [
  { name: "Grev", species: "wolf", class: "fangsworn" },
  { name: "Tansy", species: "rabbit", class: "claw_wright" },
  { name: "Orrin", species: "elk", class: "covenant_keeper" },
  { name: "Sefa", species: "lynx", class: "scent_broker" },
];

/** The hero comes first. Each member's id is its name, but for the hero's. */
export function stagedParty(
  content: Content,
  seed: string,
  [first, ...companions]: readonly [HeroChoices, ...HeroChoices[]],
  level = 1,
): Game {
  const game = sandboxGame(content, worldFor(content, seed), first);
  const hero = heroOf(game);
  Object.assign(hero, createHero(content, hero.id, first, hero.at, level));
  for (const choices of companions) {
    keep(game, createHero(content, choices.name, choices, hero.at, level));
    game.state.party.push(choices.name);
  }
  bringParty(game, sceneOf(game), hero.at, 8);
  takeStock(game);
  return game;
}
