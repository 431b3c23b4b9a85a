import { assertEquals } from "@std/assert";
import type { Outcome } from "../../../game/session/intent.ts";
import { sharedOdds } from "../../../game/ui/hud/shared_odds.ts";

function outcome(name: string, chance: number, damage: string): Outcome {
  const forecasts = [
    { chance, text: "to fail the DEX save", reasons: [`${name}'s own sum`] },
    { text: damage },
    { text: "Prone", reasons: ["Prone: on the ground."] },
  ];
  return { name, friendly: false, forecasts };
}

Deno.test("what holds for every target is said once", () => {
  const { texts, reasons, rows } = sharedOdds([outcome("Rat", 0.5, "2–12 fire"), outcome("Ox", 0.75, "2–12 fire")]);
  assertEquals(texts, ["chance to fail the DEX save", "2–12 fire", "Prone"]);
  assertEquals(reasons, ["Prone: on the ground."]);
  assertEquals(rows.map(({ name, odds, own }) => [name, odds, own]), [["Rat", "50%", []], ["Ox", "75%", []]]);
});

Deno.test("what differs is said of each", () => {
  const { texts, rows } = sharedOdds([outcome("Rat", 0.5, "2–12 fire"), outcome("Newt", 0.5, "1–6 fire")]);
  assertEquals(texts, ["chance to fail the DEX save", "Prone"]);
  assertEquals(rows.map(({ own }) => own), [["2–12 fire"], ["1–6 fire"]]);
});
