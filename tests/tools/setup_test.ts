import { assert, assertEquals } from "@std/assert";
import { oddsOf } from "../../core/play/trials.ts";
import { SKILLS } from "../../core/rules/skills.ts";
import { trialsOf } from "../../tools/autoplay/matrix.ts";
import { setUp } from "../../tools/autoplay/setup.ts";
import { content } from "../support/content.ts";

const trials = trialsOf(content);

Deno.test("the story's trials play every class with every origin, aim for every ending, and kill everyone", () => {
  const plain = trials.filter(({ ending }) => ending);
  assertEquals(
    new Set(plain.map((one) => `${one.class} ${one.origin}`)).size,
    content.classes.size * content.origins.size,
  );
  assertEquals(new Set(plain.map(({ ending }) => ending)), new Set(content.endings.keys()));
  assertEquals(trials.flatMap(({ kill }) => kill ?? []), [...content.people.keys()]);
});

Deno.test("under its handicaps no check can be passed, and the one who is killed is gone", () => {
  const { game } = setUp(content, { ...trials[0]!, failChecks: true, kill: "voss" });
  for (const what of SKILLS) assertEquals(oddsOf(game, { what, dc: 1 }).chance, 0, what);
  assert(game.state.gone.includes("voss"));
});
