/** Short cuts. One that has been made can be crossed both ways for good, and a failure leaves the party where it was. */
import { distance, type Point, samePoint } from "../../math/grid.ts";
import { type Checked, refuse } from "../../rules/refusal.ts";
import { MINUTE } from "../../world/clock.ts";
import type { Climb } from "../../world/dungeon/dungeon.ts";
import { type Game, heroOf } from "../game.ts";
import { hurt } from "../party/mishaps.ts";
import { bestFor, resultOf, type Trial, undergo } from "../party/trials.ts";
import { report } from "../report.ts";
import { sceneOf } from "../surroundings/scene.ts";
import { diceIn } from "./peril.ts";
import { arriveAt } from "./stairs.ts";
import type { Below } from "./state.ts";
import { toil } from "./toil.ts";

const CLIMBING_SECONDS = 3 * MINUTE;
export const FALL = { count: 1, sides: 6, bonus: 0 };

export function trialOfClimb({ id, dc }: Climb): Trial {
  return { id, what: "athletics", dc };
}

export function climbName({ ground }: Game, { x, y }: Point): string {
  return ground.fixtureAt(x, y)?.name.toLowerCase() ?? "gap";
}

export function checkClimb(game: Game, { dungeon, floor }: Below, at: Point): Checked {
  const climb = floor.climbs.find((climb) => samePoint(climb, at));
  if (!climb) return refuse("There is nothing to climb there.");
  if (resultOf(game, climb.id) === false) return refuse("You have tried that climb, and must go round.");
  return () =>
    toil(game, CLIMBING_SECONDS, () => {
      const [trial, name, hero] = [trialOfClimb(climb), climbName(game, climb), heroOf(game).at];
      const [one, other] = climb.ends;
      if (undergo(game, trial)) {
        arriveAt(game, distance(one, hero) > distance(other, hero) ? one : other);
        report(game, { type: "climbed", name });
        return;
      }
      const fall = { label: "Fall", dice: diceIn(dungeon, FALL), type: "bludgeoning" } as const;
      hurt(sceneOf(game), bestFor(game, trial).member, fall);
      report(game, { type: "climb_failed", name });
    });
}
