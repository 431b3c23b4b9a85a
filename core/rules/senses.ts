/** Who is aware of whom. The fog on the screen, targeting and the AI all ask here. */
import { distance } from "../math/grid.ts";
import { coverBetween } from "./combat/cover.ts";
import { areFoes, type Creature, isAlive, isUp } from "./creature.ts";
import { hasFlag } from "./effects/influences.ts";
import type { Setting } from "./effects/predicate.ts";
import { canSee, type Scene } from "./scene.ts";

/** Nobody stays hidden from a foe who is right beside them. */
export function notices(scene: Pick<Setting, "content" | "board">, self: Creature, other: Creature): boolean {
  if (!canSee(scene.board, self.at, other.at)) return false;
  return !areFoes(self, other) || distance(self.at, other.at) <= 1 || !hasFlag(scene.content, other, "unseen");
}

export function standingFoes({ creatures }: Pick<Setting, "creatures">, self: Creature): Creature[] {
  return creatures.filter((other) => areFoes(self, other) && isUp(other));
}

/** Whether every foe has, at best, a view of a creature that something stands in the way of. */
export function isConcealed(scene: Setting, self: Creature): boolean {
  return standingFoes(scene, self).every((foe) =>
    !canSee(scene.board, foe.at, self.at) || coverBetween(scene.board, foe.at, self.at) !== undefined
  );
}

/** The fight as one side knows it, without the foes whom none of them can see. */
export function asKnownTo<Known extends Scene>(battle: Known, self: Creature): Known {
  const friends = battle.creatures.filter((other) => other.side === self.side && isAlive(other));
  const isKnown = (other: Creature) =>
    !areFoes(self, other) || friends.some((friend) => notices(battle, friend, other));
  return { ...battle, creatures: battle.creatures.filter(isKnown) };
}

export function knownFoes(scene: Scene, self: Creature): Creature[] {
  return standingFoes(asKnownTo(scene, self), self);
}
