import { assertEquals } from "@std/assert";
import type { GameEvent } from "../../core/play/events.ts";

type EventOf<Type extends GameEvent["type"]> = GameEvent & { readonly type: Type };

export function ofType<Type extends GameEvent["type"]>(events: readonly GameEvent[], type: Type): EventOf<Type>[] {
  return events.filter((event): event is EventOf<Type> => event.type === type);
}

/** The event of a type, of which there must be exactly one. */
export function only<Type extends GameEvent["type"]>(events: readonly GameEvent[], type: Type): EventOf<Type> {
  const found = ofType(events, type);
  assertEquals(found.length, 1, `Expected one "${type}" among: ${typesOf(events).join(", ")}`);
  return found[0]!;
}

export function typesOf(events: readonly GameEvent[]): GameEvent["type"][] {
  return events.map(({ type }) => type);
}
