import type { Creature } from "../creature.ts";
import type { Scene } from "../scene.ts";

/** A scene with a changed copy of one creature in its place. It is for weighing and previews, and never to act on. */
export function supposing<Kind extends Scene>(scene: Kind, changed: Creature): Kind {
  return { ...scene, creatures: scene.creatures.map((other) => other.id === changed.id ? changed : other) };
}
