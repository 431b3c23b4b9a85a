import { assertEquals } from "@std/assert";
import { labelOf } from "../../../game/input/key_label.ts";

Deno.test("a Latin letter goes by itself, and any other letter or a digit by its position", () => {
  assertEquals(labelOf({ code: "Semicolon", key: "m" }), "M");
  assertEquals(labelOf({ code: "KeyM", key: "," }), ",");
  assertEquals(labelOf({ code: "KeyM", key: "ь" }), "M");
  assertEquals(labelOf({ code: "KeyR", key: "ρ" }), "R");
  assertEquals(labelOf({ code: "Digit2", key: "é" }), "2");
});
