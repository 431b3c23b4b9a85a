import { assertEquals } from "@std/assert";
import { content } from "../support/content.ts";

Deno.test("no name that is offered to the hero belongs to a companion or an authored person", () => {
  const taken = [...content.companions.values(), ...content.people.values()].flatMap(({ name }) => name.split(" "));
  assertEquals([...content.clades.values()].flatMap(({ names }) => names).filter((name) => taken.includes(name)), []);
});
