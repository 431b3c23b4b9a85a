import { assert, assertEquals } from "@std/assert";
import { mix } from "../../../core/math/hash.ts";
import { faultsIn } from "../../../core/mod.ts";
import { skillsOffered, unlevelled } from "../../../core/rules/character/choices.ts";
import {
  choicesIn,
  type Draft,
  firstDraft,
  refitted,
  withBought,
  withPicks,
  withPlace,
  withSkills,
  withSpecies,
  withSuitedScores,
} from "../../../game/ui/screens/creation/draft.ts";
import { followedBy, inHand, revised } from "../../../game/ui/screens/creation/drafts.ts";
import { randomDraft } from "../../../game/ui/screens/creation/random_draft.ts";
import { nextLevel } from "../../../core/rules/character/levelling.ts";
import { content } from "../../support/content.ts";

const FIRST = firstDraft(content, 7);
const choices = (draft: Draft) => choicesIn(content, draft);
const faults = (draft: Draft) => faultsIn(content, choices(draft));

Deno.test("an untouched draft is a valid hero, whatever the clade, class and method", () => {
  for (const clade of content.clades.keys()) {
    for (const classId of content.classes.keys()) {
      for (const method of ["array", "point_buy", "roll"] as const) {
        assertEquals(faults({ ...FIRST, clade, class: classId, method }), []);
      }
    }
  }
});

Deno.test("packs with no pasts still give a valid hero, by default or at random", () => {
  const bare = { ...content, backgrounds: new Map(), origins: new Map() };
  const first = firstDraft(bare, 7);
  for (const draft of [first, randomDraft(bare, first, () => 0.5)]) {
    assertEquals(faultsIn(bare, choicesIn(bare, draft)), []);
  }
});

Deno.test("a clade remembers its species, and a second clade waits while it is the first", () => {
  const fox = { ...withSpecies({ ...FIRST, clade: "canidae" }, "fox"), hybrid: "ursidae" };
  const bear = { ...fox, clade: "ursidae" };
  assertEquals(content.species.get(choices(bear).species)?.clade_id, "ursidae");
  assertEquals(choices(bear).hybrid, undefined);
  const { species, hybrid } = choices({ ...withSpecies(bear, "polar_bear"), clade: "canidae" });
  assertEquals([species, hybrid], ["fox", "ursidae"]);
});

Deno.test("a class remembers its skills and picks while another is tried", () => {
  const { options, count } = skillsOffered(content, choices(FIRST));
  const [skills, picks] = [options.slice(-count), { powers: ["any"] }];
  const other = { ...withPicks(withSkills(FIRST, skills), picks), class: "claw_wright" };
  assertEquals(faults(other), []);
  const back = choices({ ...withPicks(withSkills(other, []), {}), class: FIRST.class });
  assertEquals([back.skills, back.levels], [skills, [picks]]);
});

Deno.test("a skill that a new background teaches is to be chosen afresh, until the old one is back", () => {
  const [skill, ...rest] = choices(FIRST).skills;
  const old = content.backgrounds.get(choices(FIRST).background!)!;
  const tutored = { ...content, backgrounds: new Map(content.backgrounds).set("tutor", { ...old, skills: [skill!] }) };
  const draft = { ...withSkills(FIRST, [skill!, ...rest]), background: "tutor" };
  assertEquals(faultsIn(tutored, choicesIn(tutored, draft)), [{ part: "skills", reason: "Choose 1 more skill." }]);
  assertEquals(choicesIn(tutored, { ...draft, background: old.id }).skills, [skill, ...rest]);
});

Deno.test("each method keeps its own scores", () => {
  const swapped = withPlace(content, { ...FIRST, class: "fangsworn" }, "CHA", 0);
  const array = { STR: 8, DEX: 14, CON: 13, INT: 10, WIS: 12, CHA: 15 };
  assertEquals(choices(swapped).scores, array);
  const bought = withBought(content, { ...swapped, method: "point_buy" }, "STR", 14);
  assertEquals(faults(bought), [{ part: "scores", reason: "Spend 2 more points." }]);
  const rolled = withSuitedScores(withPlace(content, { ...bought, method: "roll" }, "INT", 0));
  assertEquals(choices({ ...rolled, method: "array" }).scores, array);
  assertEquals(choices({ ...rolled, method: "point_buy" }).scores.STR, 14);
});

Deno.test("a random hero is valid, may be of any species and class, and keeps the death mode", () => {
  let rolls = 0;
  const random = () => (mix(1, rolls++) >>> 0) / 2 ** 32;
  const drafts = Array.from({ length: 400 }, () => randomDraft(content, { ...FIRST, deathMode: "forgiving" }, random));
  assertEquals(drafts.flatMap(faults), []);
  assertEquals(new Set(drafts.map((draft) => choices(draft).species)).size, content.species.size);
  assertEquals(new Set(drafts.map((draft) => draft.class)).size, content.classes.size);
  assert(drafts.every(({ deathMode }) => deathMode === "forgiving"));
});

Deno.test("a new draft drops none of the others, however they were reached", () => {
  const named = (name: string) => ({ ...FIRST, name });
  const edited = revised(followedBy({ all: [named("Mine")], at: 0 }, named("Random")), named("Edited"));
  const again = followedBy({ ...edited, at: 0 }, named("Another"));
  assertEquals(inHand(again).name, "Another");
  assertEquals(again.all.map(({ name }) => name), ["Mine", "Another", "Edited"]);
});

Deno.test("a change of packs keeps the first level's picks for as long as they are on offer", () => {
  const without = (table: "classes" | "powers", id: string) => ({
    ...content,
    [table]: new Map([...new Map<string, unknown>(content[table])].filter(([key]) => key !== id)),
  });
  let learners = 0;
  for (const id of content.classes.keys()) {
    const plain = { ...FIRST, class: id };
    const offer = nextLevel(content, unlevelled(content, choices(plain)));
    const powers = offer.powers.toReversed().slice(0, offer.learns).map(({ id }) => id);
    const options = Object.fromEntries(offer.choices.map(({ id, options }) => [id, options.at(-1)!.id]));
    const draft = withPicks(plain, { powers, options });
    assertEquals(choices(refitted(content, draft)).levels, [{ powers, options }]);
    assertEquals(refitted(content, refitted(without("classes", id), draft)).picksByClass, draft.picksByClass);
    assertEquals(refitted(content, withPicks(plain, { powers, options: { gone: "gone" } })).picksByClass, {});
    if (powers.length === 0) continue;
    learners++;
    const poorer = without("powers", powers[0]!);
    assertEquals(faultsIn(poorer, choicesIn(poorer, refitted(poorer, draft))), []);
  }
  assert(learners > 0);
});
