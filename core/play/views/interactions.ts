/** What can be done with the things beside the hero, outside a fight. */
import { type Point, tilesOf } from "../../math/grid.ts";
import { canTouch } from "../../rules/scene.ts";
import { whyNot } from "../apply.ts";
import type { Command } from "../commands/command.ts";
import { contrabandInteractions } from "../contraband/dealing.ts";
import { craftsInteractions } from "../crafts/view.ts";
import { delveInteractions } from "../delve/interactions.ts";
import { type Game, heroOf } from "../game.ts";
import { cacheAt } from "../law/theft.ts";
import { listGoods } from "../narrate/goods.ts";
import { papersInteractions } from "../papers/finding.ts";
import type { Odds } from "../party/trials.ts";
import { questsInteractions } from "../quests/commands.ts";
import { goodsOf, pilesAround } from "../surroundings/piles.ts";
import { trapsInteractions } from "../traps/disarming.ts";

/** Something to do with a tile beside the hero. */
export interface Interaction {
  readonly label: string;
  readonly at: Point;
  readonly command: Command;
  readonly icon?: string;
  /** For one that takes a check. */
  readonly odds?: Odds;
  /** What is risked or gained, in words for the player. */
  readonly hint?: string;
  readonly refused?: string;
}

/** What is within the hero's reach: things to pick up first, and last what could be stolen from. */
export function interactions(game: Game): Interaction[] {
  if (game.state.fight || game.state.journey) return [];
  const { at: hero } = heroOf(game);
  const offers = pilesAround(game, hero, 1).map(({ at, bag }): Interaction => (
    { label: `Take ${listGoods(goodsOf(game, bag))}`, at, command: { type: "take", at } }
  ));
  const parts = [
    trapsInteractions,
    delveInteractions,
    papersInteractions,
    contrabandInteractions,
    questsInteractions,
    craftsInteractions,
  ];
  offers.push(...parts.flatMap((offersOf) => offersOf(game)));
  const tiles = tilesOf({ x: hero.x - 1, y: hero.y - 1, span: hero.span + 2 });
  for (const at of tiles) {
    const fixture = game.ground.fixtureAt(at.x, at.y);
    if (fixture?.work) {
      offers.push({ label: `${fixture.work.verb} ${fixture.name.toLowerCase()}`, at, command: { type: "work", at } });
    }
  }
  // The command only looks inside, so that no slip of a key is a crime.
  const thefts = tiles.flatMap((at): Interaction[] => {
    const cache = cacheAt(game, at);
    return cache ? [{ label: `Steal from ${cache.name.toLowerCase()}…`, at, command: { type: "rummage", at } }] : [];
  });
  const isSpent = ({ command }: Interaction) => Number(whyNot(game, command) !== undefined);
  offers.push(...thefts.sort((a, b) => isSpent(a) - isSpent(b)));
  return offers.filter(({ at }) => canTouch(game.ground, hero, at)).map((offer) => ({
    ...offer,
    refused: whyNot(game, offer.command),
  }));
}
