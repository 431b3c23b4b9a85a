import { assertEquals } from "@std/assert";
import { type Game, observe, previewCrimes } from "../../../core/mod.ts";
import { Attention, markAmong } from "../../../game/session/attention.ts";
import { aloneWith, civilians, stand } from "../../core/play/law/scenes.ts";
import { beside, must } from "../../support/games.ts";
import { present } from "../../support/present.ts";

/** Who would be robbed, and who is said to be out of reach. */
function aimOf(game: Game, { person }: Attention): (string | undefined)[] {
  const { mark, tooFar } = markAmong(previewCrimes(game).marks, observe(game), person);
  return [mark?.id, tooFar?.id];
}

Deno.test("a crime is aimed at whoever was last talked to, and never passes to a bystander while they are in sight", () => {
  const [game, near] = aloneWith();
  const other = stand(game, present(civilians(game)[1]), beside(game, -2, 0));
  const attention = new Attention();
  assertEquals(aimOf(game, attention), [near.id, undefined]);
  attention.heed(must(game, { type: "talk", person: other.id }), observe(game));
  attention.heed(must(game, { type: "end_talk" }), observe(game));
  assertEquals(aimOf(game, attention), [other.id, undefined]);
  stand(game, other, beside(game, -5, 0));
  assertEquals(aimOf(game, attention), [undefined, other.id]);
  attention.heed(must(game, { type: "examine", person: near.id }), observe(game));
  assertEquals(aimOf(game, attention), [near.id, undefined]);
});

Deno.test("the pointer counts only while it rests on someone, and until another is chosen", () => {
  const attention = new Attention();
  attention.choose("first");
  attention.pointAt("passed over");
  assertEquals(attention.person, "passed over");
  attention.pointAt(undefined);
  assertEquals(attention.person, "first");
  attention.pointAt("passed over");
  attention.choose("second");
  assertEquals(attention.person, "second");
});
