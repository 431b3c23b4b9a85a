import { assert, assertEquals } from "@std/assert";
import { oddsOf } from "../../core/play/party/trials.ts";
import { SKILLS } from "../../core/rules/skills.ts";
import { beliefOf } from "../../core/society/knowledge/beliefs.ts";
import { PARTY } from "../../core/society/society.ts";
import { trialsOf } from "../../tools/autoplay/matrix.ts";
import { setUp } from "../../tools/autoplay/setup.ts";
import { content } from "../support/content.ts";
import { CAPITAL } from "../support/townsfolk.ts";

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

Deno.test("a murder leaves the victim dead, and witnesses who know who did it", () => {
  const { game } = setUp(content, { ...trials[0]!, murder: "kael_davan" });
  const [killing] = Object.values(game.state.society.news).filter(({ fact }) => fact.whom === "kael_davan")
    .filter(({ fact }) => content.facts.get(fact.kind)?.role === "killing");
  assertEquals([game.state.gone.includes("kael_davan"), killing?.fact.who], [true, PARTY]);
  assert(game.census.folkOf(CAPITAL).residents.some(({ id }) => beliefOf(game, id, killing!.fact)?.how === "saw"));
});
