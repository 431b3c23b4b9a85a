import { assertEquals } from "@std/assert";
import { previewHero, strengthsOf } from "../../../core/mod.ts";
import { content } from "../../support/content.ts";

Deno.test("a recruit is said to heal for one healing power among many, and not for healing itself", () => {
  const leading = (kind: string) =>
    strengthsOf(previewHero(content, { name: "Una", species: "rabbit", class: kind }, 5))[0];
  assertEquals([leading("claw_wright"), leading("fangsworn")], ["heals", "holds the line"]);
});
