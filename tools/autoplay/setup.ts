/** Beginning a game for the autoplayer, with whatever handicap it is to play under. */
import { countedRoller } from "../../core/math/dice.ts";
import { type Content, type Game, generateWorld, newGame, type Seed } from "../../core/mod.ts";
import type { Modifier } from "../../core/rules/effects/modifier.ts";
import { commitMurder } from "./murder.ts";

export interface Setup {
  readonly seed: Seed;
  /** Left out, it is chosen by the seed, as the species is. */
  readonly class?: string;
  readonly origin?: string;
  readonly forgiving?: boolean;
  /** An authored person who is dead from the start. */
  readonly kill?: string;
  /** An authored person whom the hero begins by killing, in the street and by the rules. */
  readonly murder?: string;
  readonly failChecks?: boolean;
}

/** `moved` holds only on one's own turn in a fight. */
const HOPELESS: Modifier = {
  type: "bonus",
  to: "check",
  amount: -100,
  when: { test: "not", of: { test: "moved", tiles: 0 } },
};

/** Gives every clade a detriment by which its folk fail each check. */
function withFailingChecks(content: Content): Content {
  const hopeless = { id: "hopeless", name: "Hopeless", modifiers: [HOPELESS], triggers: [], powers: [] };
  const clades = [...content.clades].map(([id, def]) =>
    [id, { ...def, detriments: [...def.detriments, hopeless] }] as const
  );
  return { ...content, clades: new Map(clades) };
}

export function setUp(loaded: Content, setup: Setup): { game: Game; species: string; class: string } {
  const { seed, origin, forgiving, kill, murder, failChecks } = setup;
  const content = failChecks ? withFailingChecks(loaded) : loaded;
  const roll = countedRoller(seed, "autoplay", "hero", { rolls: 0 });
  const pick = (ids: readonly string[]) => ids[roll(ids.length) - 1]!;
  const hero = { species: pick([...content.species.keys()]), class: setup.class ?? pick([...content.classes.keys()]) };
  const world = generateWorld(seed, content);
  const game = newGame(content, world, { name: "Rover", origin, ...hero }, forgiving ? "forgiving" : "standard");
  if (kill) game.state.gone.push(kill);
  if (murder) commitMurder(game, murder);
  return { game, ...hero };
}
