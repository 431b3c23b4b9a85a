import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { cueFor } from "../../../core/play/townsfolk/speech.ts";
import { chooseLine, type Cue, fittingGroups, markSaid } from "../../../core/society/dialogue/choose.ts";
import { cladeOf } from "../../../core/society/people/acquaintance.ts";
import { MOODS } from "../../../core/society/people/minds.ts";
import { ACCESSES, isAtLeast, TEMPERS, TRUSTS } from "../../../core/society/people/person.ts";
import { present } from "../../support/present.ts";
import { cast, dieOf, type Group, group, stage } from "../play/talk/stage.ts";

const game = stage();
const ada = cast(game, "Ada Reed", { personality: ["kind", "nosy"] });

function greeting(id: string, tags: Partial<Group> = {}): Group {
  return { id, situation: "greet", lines: [id], ...tags };
}

/** For Ada, in a town where nothing has been said yet. */
function cueAmong(groups: readonly Group[], changes: Partial<Cue> = {}): Cue & { readonly society: typeof game } {
  const content = { ...game.content, dialogue: new Map(groups.map((fields) => [fields.id, group(fields)])) };
  const society = {
    ...game,
    content,
    state: { ...game.state, society: { ...game.state.society, said: [], spent: [] } },
  };
  return { ...cueFor(society, ada, "greet"), ...changes, society };
}

Deno.test("a group fits exactly when each of its tags does", () => {
  const roll = dieOf(game, 1);
  const some = <T>(all: readonly T[]) => roll(2) === 1 ? [] : all.filter(() => roll(3) === 1);
  const groups = Array.from({ length: 2000 }, (_, index) =>
    group(greeting(`g${index}`, {
      trades: some([ada.trade, "smith"]),
      clades: some([cladeOf(game, ada), "bovidae"]),
      access: some(ACCESSES),
      moods: some(MOODS),
      tempers: some(TEMPERS),
      trust: TRUSTS[roll(3) - 1]!,
    })));
  const allows = (tags: readonly string[], ...hers: string[]) =>
    tags.length === 0 || hers.some((one) => tags.includes(one));
  for (const access of ACCESSES) {
    for (const trust of TRUSTS) {
      const expected = groups.filter((def) =>
        allows(def.trades, ada.trade) && allows(def.clades, "canidae") && allows(def.access, access) &&
        allows(def.moods, "neutral") && allows(def.tempers, "kind", "nosy") && isAtLeast(trust, def.trust)
      ).map(({ id }) => id);
      const cue = cueAmong(groups, { access, trust });
      assertEquals(fittingGroups(cue).map(({ id }) => id).sort(), expected.sort());
      assert(expected.includes(present(chooseLine(cue)).def.id));
    }
  }
});

Deno.test("no line is repeated until all have been heard, and then the oldest is", () => {
  const cue = cueAmong([greeting("a", { lines: ["1", "2", "3"] }), greeting("b", { lines: ["4", "5"] })]);
  const said = Array.from({ length: 10 }, () => {
    const line = present(chooseLine(cue));
    markSaid(cue.society, line);
    return line.text;
  });
  assertEquals(said.slice(0, 5).sort(), ["1", "2", "3", "4", "5"]);
  assertEquals(said.slice(5), said.slice(0, 5));
});

Deno.test("a line for their trade is six times as likely as one for anyone, however many do not fit", () => {
  for (const misfits of [0, 500]) {
    const chaff = Array.from({ length: misfits }, (_, index) => greeting(`g${index}`, { moods: ["hostile"] }));
    const cue = cueAmong([greeting("any"), greeting("trade", { trades: [ada.trade] }), ...chaff]);
    const picks = Array.from({ length: 2000 }, () => (cue.society.state.clock++, chooseLine(cue)?.text));
    assertAlmostEquals(picks.filter((text) => text === "trade").length / picks.length, 6 / 7, 0.03);
  }
});

Deno.test("a speaker's own lines come first, then those on the subject, and an enemy's for an enemy", () => {
  const groups = [greeting("any"), greeting("apt", { about: "theft" }), greeting("foe", { access: ["hostile"] })];
  assertEquals(chooseLine(cueAmong(groups))?.text, "any");
  assertEquals(chooseLine(cueAmong(groups, { about: "theft" }))?.text, "apt");
  assertEquals(chooseLine(cueAmong(groups, { access: "hostile" }))?.text, "foe");
  assertEquals(
    chooseLine(cueAmong([...groups, greeting("own", { speaker: ada.id })], { about: "theft" }))?.text,
    "own",
  );
});
