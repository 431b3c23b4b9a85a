import { assertEquals } from "@std/assert";
import { drawConsequences } from "../../../core/play/system.ts";
import { learn, tell } from "../../../core/society/knowledge/beliefs.ts";
import {
  alignmentName,
  reputationIn,
  reputationWith,
  reputeOf,
  shiftStanding,
} from "../../../core/society/standing.ts";
import { reloaded, startGame } from "../../support/games.ts";
import { CAPITAL, deed, oneOf } from "../../support/townsfolk.ts";

Deno.test("a hero begins Chaotic Neutral, and an axis takes its name from 25 either way", () => {
  assertEquals(alignmentName(startGame().state.society.standing), "Chaotic Neutral");
  const names = [[24, -24], [25, -25], [-25, 25], [0, 100]].map(([law, good]) =>
    alignmentName({ law: law!, good: good! })
  );
  assertEquals(names, ["True Neutral", "Lawful Evil", "Chaotic Good", "Neutral Good"]);
});

Deno.test("each tier of reputation begins at its own score", () => {
  assertEquals(
    [-100, -50, -49, -15, -14, 14, 15, 49, 50, 79, 80].map(reputeOf).join(" "),
    "hostile hostile wary wary neutral neutral friendly friendly trusted trusted exalted",
  );
});

Deno.test("a source shifts standing once, even across a save, and scores stop at 100", () => {
  let game = startGame();
  shiftStanding(game, "a", { law: -70, good: 10, reputation: 30, town: CAPITAL });
  game = reloaded(game);
  assertEquals(shiftStanding(game, "a", { good: 10, reputation: 30, town: CAPITAL }), false);
  shiftStanding(game, "b", { reputation: 300, faction: "long_howl" });
  const { law, good } = game.state.society.standing;
  assertEquals([law, good, reputationIn(game, CAPITAL), reputationWith(game, "long_howl")], [-100, 10, 30, 100]);
});

Deno.test("a deed reaches a town when it is first told there, and a faction when its watch hears", () => {
  const game = startGame();
  const [fact, witness] = [deed(game, "theft"), oneOf(game, "smith").id];
  const whole = game.content.facts.get("theft")!.reputation;
  function scores(): number[] {
    drawConsequences(game);
    return [reputationIn(game, CAPITAL), reputationWith(game, "river_compact")];
  }
  learn(game, witness, fact, "saw", CAPITAL);
  assertEquals(scores(), [0, 0]);
  tell(game, witness, oneOf(game, "baker").id, fact, { town: CAPITAL, trust: "surface" });
  assertEquals(scores(), [whole, 0]);
  tell(game, witness, oneOf(game, "guard").id, fact, { town: CAPITAL, trust: "surface" });
  assertEquals(scores(), [whole, Math.round(whole / 2)]);
});
