/** What those who are not in a fight do about it. */
import { around, distance, type Point } from "../../math/grid.ts";
import { explore } from "../../math/path.ts";
import { fighters } from "../../rules/combat/fight.ts";
import { type Creature, isUp } from "../../rules/creature.ts";
import { terrainFor } from "../../rules/footing.ts";
import { type Battle, canSee } from "../../rules/scene.ts";
import { sheetOf } from "../../rules/sheet.ts";
import { sendAlong } from "../../society/people/detours.ts";
import { stir } from "../../society/people/minds.ts";
import { MINUTE } from "../../world/clock.ts";
import { type Game, heroOf } from "../game.ts";
import { report } from "../report.ts";
import { perceives } from "../surroundings/perception.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { isAbout } from "../townsfolk/bodies.ts";
import { callOut } from "../townsfolk/speech.ts";
import { commitDeed } from "./deeds.ts";
import { withArticle } from "./premises.ts";
import { detourOf } from "./watch.ts";
import { type Onlooker, onlookersIn, watchersOf } from "./witnesses.ts";

/** Bystanders keep this far from anyone who is fighting, or else out of their sight. */
const SAFE_TILES = 7;
const TILES_IN_A_ROUND = 6;
const COWERING_SECONDS = 5 * MINUTE;
const FRIGHT_STRESS = 15;

function runFrom(game: Game, battle: Battle, { person, body }: Onlooker, threats: readonly Creature[]): void {
  const safety = (tile: Point) => Math.min(SAFE_TILES, ...threats.map(({ at }) => distance(at, tile)));
  const reach = explore(terrainFor(battle, body, around(body.at, TILES_IN_A_ROUND)), body.at, TILES_IN_A_ROUND);
  const isVacant = (tile: Point) => battle.creatures.every((other) => other === body || distance(other.at, tile) > 0);
  const refuge = reach.tiles().filter(isVacant).reduce(
    (best, tile) => safety(tile) > safety(best) ? tile : best,
    body.at,
  );
  for (const step of reach.pathTo(refuge) ?? []) {
    const from = body.at;
    body.at = { ...from, ...step };
    if (perceives(game, body)) report(game, { type: "moved", who: body.id, from, to: body.at });
  }
  if (detourOf(game, person) !== "fleeing") stir(game, person, { stress: FRIGHT_STRESS });
  sendAlong(game, person, [refuge], "fleeing", COWERING_SECONDS);
}

/** The clock stands still in a fight, so they are moved once in each round. */
export function scatterBystanders(game: Game, battle: Battle, isFirst: boolean): void {
  const threats = fighters(battle).filter((one) => isUp(one) && one.side !== "neutral");
  const frightened = onlookersIn(game, battle).filter(({ body, asleep }) =>
    !asleep && isAbout(game, body) &&
    threats.some(({ at }) => distance(at, body.at) < SAFE_TILES && canSee(battle.board, at, body.at))
  );
  const crier = isFirst && frightened.find(({ body }) => perceives(game, body));
  if (crier) callOut(game, crier.person, "cry_fight");
  for (const one of frightened) runFrom(game, battle, one, threats);
}

/** To beat foes where someone sees it is a deed that people speak well of. */
export function creditDefence(game: Game, beaten: readonly Creature[]): void {
  const [first] = beaten;
  if (!first || watchersOf(game, sceneOf(game), heroOf(game)).length === 0) return;
  const leader = withArticle(sheetOf(game.content, first.build).title.toLowerCase());
  const others = ["", " and one other"][beaten.length - 1] ?? " and others";
  commitDeed(game, { role: "defence", thing: leader + others });
}
