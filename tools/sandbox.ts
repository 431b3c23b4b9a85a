import { type Content, type DeathMode, type Game, type HeroChoices, newGame, type World } from "../core/mod.ts";
import { bringAllAbout } from "../core/play/story/outcomes.ts";
import { occasionOf } from "../core/play/townsfolk/occasions.ts";

/** A new game in which the opening never begins, and so neither does the story that follows from it. */
export function sandboxGame(content: Content, world: World, hero: HeroChoices, deathMode?: DeathMode): Game {
  const quests = new Map([...content.quests].filter(([, { main }]) => !main));
  const game = { ...newGame({ ...content, quests }, world, hero, deathMode), content };
  const outcomes = [...content.lessons.values()].flatMap((lessons) => lessons.outcomes);
  bringAllAbout(game, occasionOf(game), "sandbox", outcomes);
  return game;
}
