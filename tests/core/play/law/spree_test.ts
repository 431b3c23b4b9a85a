import { assert, assertEquals } from "@std/assert";
import { STEPS } from "../../../../core/math/grid.ts";
import { sequence } from "../../../../core/math/seed.ts";
import { apply, type Command, type Game, interactions, observe, stateHash, whyNot } from "../../../../core/mod.ts";
import { previewCrimes } from "../../../../core/play/law/mod.ts";
import { isSettled } from "../../../../core/society/standing.ts";
import { factById, isWatch } from "../../../../core/play/law/watch.ts";
import { chainOf, isHearsay } from "../../../../core/society/knowledge/beliefs.ts";
import { chance, type Next, pick } from "../../../../core/math/draws.ts";
import { nextCommand } from "../../../support/bot.ts";
import { reloaded, startGame } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { holders } from "../../../support/townsfolk.ts";

const COMMANDS = 250;
const ANSWERS: readonly Command[] = [
  { type: "pay_fine" },
  { type: "serve_time" },
  { type: "plead", skill: "deception" },
  { type: "resist" },
];

function whim(game: Game, next: Next): Command {
  if (game.state.fight) return nextCommand(game);
  if (game.state.law.arrest && chance(next, 40)) return present(pick(next, ANSWERS));
  const target = pick(next, previewCrimes(game).marks)?.id;
  const [offer] = interactions(game);
  if (offer && chance(next, 50)) return { type: "steal", at: offer.at };
  if (target && chance(next, 25)) return { type: "pick_pocket", target };
  if (target && chance(next, 4)) return { type: "assault", target, lethal: chance(next, 50) };
  const { x: dx, y: dy } = present(pick(next, STEPS));
  return { type: "step", dx, dy };
}

function assertSound(game: Game): void {
  const { law, creatures, fight, fangs } = game.state;
  assert(fangs >= 0 && !observe(game).over);
  if (!fight) assertEquals([Object.keys(creatures), law.brawl], [["hero"], null]);
  if (law.arrest) assertEquals(whyNot(game, { type: "serve_time" }), undefined);
  for (const warrant of law.warrants) {
    const fact = present(factById(game, warrant.fact));
    const guard = present(holders(game, fact).find((id) => id !== "hero" && isWatch(game, game.census.person(id)!)));
    assert(!isSettled(game, fact) && !isHearsay(chainOf(game, guard, fact)[0]!.belief));
  }
}

Deno.test("through any spree, each warrant leads back to a witness, an arrest has a way out, and a save plays on alike", () => {
  let arrests = 0;
  for (const seed of [1, 2, 3]) {
    const [game, next] = [startGame(), sequence(seed)];
    let copy = reloaded(game);
    for (let count = 1; count <= COMMANDS; count++) {
      const command = whim(game, next);
      const result = apply(game, command);
      apply(copy, command);
      if (result.ok) arrests += result.events.filter(({ type }) => type === "arrested").length;
      assertSound(game);
      if (count % 80 === 0) copy = reloaded(copy);
    }
    assertEquals(stateHash(copy), stateHash(game));
  }
  assert(arrests >= 3, `${arrests} arrests`);
});
