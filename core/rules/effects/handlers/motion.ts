import { distance } from "../../../math/grid.ts";
import { activeCombatant } from "../../combat/fight.ts";
import { landingOf, leap, shove } from "../../combat/forced_movement.ts";
import { supposing } from "../../combat/supposing.ts";
import { areFoes } from "../../creature.ts";
import { isRefusal, refuse } from "../../refusal.ts";
import { speedInTiles } from "../../stats.ts";
import { plural } from "../../words.ts";
import { valueTo } from "../casting.ts";
import type { Handlers } from "../effect.ts";

const WORTH_PER_TILE = 0.5;
/** Another action is worth about this share of its taker's health. */
const ACTION_WORTH = 0.4;

export const MOTION_HANDLERS: Handlers<"push" | "pull" | "leap" | "gain"> = {
  push: {
    apply: ({ tiles }, { scene, origin }, targets) => targets.forEach((target) => shove(scene, target, origin, tiles)),
    worth: ({ tiles }, casting, target) => valueTo(casting, target, -WORTH_PER_TILE * tiles),
    describe: ({ tiles }) => `push ${plural(tiles, "tile")}`,
  },
  pull: {
    apply: ({ tiles }, { scene, origin }, targets) => targets.forEach((target) => shove(scene, target, origin, -tiles)),
    worth: ({ tiles }, casting, target) => valueTo(casting, target, -WORTH_PER_TILE * tiles),
    describe: ({ tiles }) => `pull ${plural(tiles, "tile")}`,
  },
  leap: {
    whole: true,
    apply: (_, { scene, self, aim }) => leap(scene, self, aim),
    worth: () => 0,
    describe: () => "leap there, provoking no attack",
    foresee(_, casting) {
      const at = landingOf(casting.scene, casting.self, casting.aim);
      if (isRefusal(at)) return at;
      const self = { ...casting.self, at };
      return { ...casting, self, scene: supposing(casting.scene, self) };
    },
    futile: (_, { self }, target) =>
      areFoes(self, target) && distance(self.at, target.at) > 1
        ? refuse(`There is no room to land beside ${target.name}.`)
        : undefined,
  },
  gain: {
    whole: true,
    apply({ what }, { scene, self }) {
      const { fight } = scene;
      if (!fight || activeCombatant(fight).id !== self.id) return;
      if (what === "action") fight.turn.actions++;
      else fight.turn.movement += speedInTiles({ scene, self });
      scene.emit({ type: "gained", who: self.id, what: what === "action" ? "another action" : "more movement" });
    },
    worth: ({ what }, { scene, self }) => what === "action" && scene.fight?.turn.attacked ? ACTION_WORTH * self.hp : 0,
    describe: ({ what }) => what === "action" ? "take another action" : "move your speed again",
  },
};
