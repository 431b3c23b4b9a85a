import { assert, assertEquals } from "@std/assert";
import { type Command, type Game, observe, observeMember, stateHash, whyNot } from "../../../core/mod.ts";
import { heroOf } from "../../../core/play/game.ts";
import { awaitTurn, fightOut } from "../../support/bot.ts";
import { only } from "../../support/events.ts";
import { beside, must, reloaded, summon } from "../../support/games.ts";
import { gambitsOf } from "../../support/rules.ts";
import { inField, skirmish } from "../../support/skirmish.ts";

const UNDO: Command = { type: "undo" };
const NO_UNDO = "Only a move that rolled and revealed nothing can be taken back.";
const [ATTACK] = gambitsOf([{ subject: "foe", condition: "whenever", action: "attack" }]);

function move(game: Game, dx: number, dy = 0): void {
  must(game, { type: "move", to: beside(game, dx, dy) });
}

Deno.test("a member has up to twelve gambits, each of known parts, and keeps them through a save", () => {
  const game = inField();
  const setting = (count: number): Command => ({ type: "set_gambits", gambits: Array(count).fill(ATTACK) });
  assertEquals(whyNot(game, setting(13)), "A member has 12 gambits at most.");
  assertEquals(
    whyNot(game, { type: "set_gambits", gambits: [ATTACK!, { ...ATTACK!, condition: "never_heard_of" }] }),
    "Gambit 2 has a part that is missing or unknown.",
  );
  must(game, setting(12));
  assertEquals(observeMember(reloaded(game), "hero")?.tactics.gambits.length, 12);
});

Deno.test("an order takes no time and does not halt a journey", () => {
  const game = inField();
  must(game, { type: "travel", to: beside(game, 100, 0) });
  must(game, { type: "set_reaction", reaction: "Opportunity attack", on: false });
  assertEquals([observe(game).clock, observe(game).journey !== undefined], [8 * 3600, true]);
  assertEquals(observeMember(game, "hero")?.tactics.withheld, ["Opportunity attack"]);
  assertEquals(whyNot(game, { type: "set_reaction", reaction: "Parry", on: false }), "Grev has no such reaction.");
});

Deno.test("a member who is left to their gambits plays on proceed, and the log says which gambit fired", () => {
  const { game, mates: [mate] } = skirmish(["dummy"], {}, 1);
  must(game, { type: "set_automatic", who: mate!.id, on: true });
  awaitTurn(game, mate!.id);
  assertEquals(whyNot(game, { type: "end_turn" }), "It is not your turn.");
  assertEquals(only(must(game, { type: "proceed" }), "gambit_fired").rank, 1);
  assert(observe(game).log.some(({ text }) => text === "mate_1 follows gambit 1."));
});

Deno.test("a fight can be handed to the gambits in the middle of a turn and taken back, and the next starts by hand", () => {
  const { game } = skirmish(["dummy"]);
  move(game, 1);
  must(game, { type: "delegate", on: true });
  assertEquals(observe(game).fight?.turn, undefined);
  must(game, { type: "delegate", on: false });
  assertEquals(observe(game).fight?.turn?.movement, 5);
  must(game, { type: "delegate", on: true });
  assertEquals(only(fightOut(game, () => ({ type: "proceed" })), "fight_ended").outcome, "victory");
  assertEquals(whyNot(game, { type: "delegate", on: true }), "That is for a fight.");
  summon(game, "dummy", beside(game, -5, 0));
  must(game, { type: "engage" });
  assertEquals(observe(game).fight?.delegated, false);
});

Deno.test("undo takes back every move since the last deed, with the movement that they cost", () => {
  const { game } = skirmish(["dummy"]);
  const { at } = heroOf(game);
  assertEquals(whyNot(game, UNDO), NO_UNDO);
  move(game, 1);
  move(game, 1, 2);
  const copy = reloaded(game);
  for (const each of [game, copy]) must(each, UNDO);
  assertEquals([heroOf(game).at, observe(game).fight?.turn?.movement, whyNot(game, UNDO)], [at, 6, NO_UNDO]);
  assertEquals(stateHash(copy), stateHash(game));
});

Deno.test("a move cannot be undone after a deed, or if it drew an attack or brought a foe into sight", () => {
  const spoilers: ((game: Game) => void)[] = [
    (game) => must(game, { type: "dash" }),
    (game) => move(game, -1),
    (game) => {
      summon(game, "dummy", beside(game, 0, 21), "others");
      move(game, 0, 1);
    },
  ];
  for (const spoil of spoilers) {
    const { game } = skirmish(["dummy"]);
    move(game, 4);
    spoil(game);
    assertEquals(whyNot(game, UNDO), NO_UNDO);
  }
});
