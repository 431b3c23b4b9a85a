import { assert, assertEquals, assertFalse } from "@std/assert";
import type { Game } from "../../../../core/mod.ts";
import { hush, tell } from "../../../../core/society/knowledge/beliefs.ts";
import type { Person } from "../../../../core/society/people/person.ts";
import { PARTY } from "../../../../core/society/society.ts";
import { only } from "../../../support/events.ts";
import { present } from "../../../support/present.ts";
import { heard, raise, talkTo } from "../../../support/talking.ts";
import { CAPITAL, deed, residents } from "../../../support/townsfolk.ts";
import { cast, named, sees, stage } from "./stage.ts";

function friendOf({ id }: Person): Partial<Person> {
  return { ties: [{ with: id, kind: "friend", trust: "real" }] };
}

function answer(game: Game, person: Person, question: string): string {
  talkTo(game, person);
  return heard(raise(game, question)).join(" ");
}

Deno.test("a deed is referred to the watch, whoever saw it and whatever they have sworn", () => {
  const answers = ["unseen", "seen", "sworn"].map((state) => {
    const game = stage();
    const bo = cast(game, "Bo Marsh");
    const [ada, theft] = [cast(game, "Ada Reed", friendOf(bo)), deed(game, "theft", cast(game, "Cy Fenn").id)];
    sees(game, PARTY, theft);
    if (state !== "unseen") sees(game, bo.id, theft);
    if (state === "sworn") hush(game, bo.id, theft, "sworn");
    const said = answer(game, ada, "Ask about the theft");
    const guard = present(residents(game).find(({ name }) => said === `Ask ${name}.`));
    assertEquals(game.content.trades.get(guard.trade)?.duty, "watch");
    return said;
  });
  assertEquals(new Set(answers).size, 1);
});

Deno.test("a deed is referred to a victim whom the speaker knows, unless it was a killing", () => {
  for (const [kind, question] of [["assault", "Ask about the attack"], ["killing", "Ask about the death"]] as const) {
    const game = stage();
    const bo = cast(game, "Bo Marsh");
    sees(game, PARTY, { ...deed(game, kind, cast(game, "Cy Fenn").id), whom: bo.id });
    assertEquals(answer(game, cast(game, "Ada Reed", friendOf(bo)), question) === "Ask Bo Marsh.", kind === "assault");
  }
});

Deno.test("a person is referred to someone who is tied to them, and not to someone who has merely seen them", () => {
  for (const isTied of [true, false]) {
    const game = stage();
    const cy = named(game, "Cy Fenn");
    const bo = cast(game, "Bo Marsh", isTied ? friendOf(cy) : {});
    sees(game, bo.id, deed(game, "theft", cy.id));
    assertEquals(answer(game, cast(game, "Ada Reed", friendOf(bo)), "Ask about Cy") === "Ask Bo Marsh.", isTied);
  }
});

Deno.test("someone who has only heard of a person sends the party to whoever told them", () => {
  const game = stage();
  const [ada, bo, cy] = [cast(game, "Ada Reed"), cast(game, "Bo Marsh"), named(game, "Cy Fenn")];
  const rescue = deed(game, "defence", cy.id);
  sees(game, bo.id, rescue);
  tell(game, bo.id, ada.id, rescue, { town: CAPITAL, trust: "surface" });
  assertEquals(answer(game, ada, "Where would I find Cy"), "Ask Bo Marsh.");
});

Deno.test("the way to someone dead is given only by those who do not know it", () => {
  for (const [state, situation] of [["unaware", "directions"], ["aware", "tell_seen"], ["sworn", "withhold"]]) {
    const game = stage();
    const bo = named(game, "Bo Marsh");
    const ada = cast(game, "Ada Reed", friendOf(bo));
    const killing = { ...deed(game, "killing", cast(game, "Cy Fenn").id), whom: bo.id };
    talkTo(game, ada);
    game.state.gone.push(bo.id);
    if (state !== "unaware") sees(game, ada.id, killing);
    if (state === "sworn") hush(game, ada.id, killing, "sworn");
    const line = only(raise(game, "Where would I find Bo"), "line_spoken");
    assertEquals(line.situation, situation);
    (state === "aware" ? assert : assertFalse)(line.text.includes("killed Bo Marsh"));
  }
});
