import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { sum } from "../../../core/math/dice.ts";
import {
  apply,
  type Command,
  type Game,
  observe,
  observeMember,
  observePiles,
  previewEquip,
  whyNot,
} from "../../../core/mod.ts";
import { wearGear } from "../../../core/play/commands/upkeep.ts";
import { heroOf, partyOf } from "../../../core/play/game.ts";
import { leavePile } from "../../../core/play/surroundings/piles.ts";
import type { Stack } from "../../../core/rules/items/bag.ts";
import { holdingsOf } from "../../../core/rules/items/holdings.ts";
import { SLOTS } from "../../../core/rules/items/item.ts";
import { only } from "../../support/events.ts";
import { beside, must, reloaded, settle, summon } from "../../support/games.ts";
import type { Extras } from "../../support/rules.ts";
import { enlist, inField, skirmish, slay, withKnack, withTrait } from "../../support/skirmish.ts";

const THINGS: Extras["items"] = {
  rock: { kind: "gear", weight_lb: 10 },
  seal: { kind: "gear", keep: "quest" },
  needles: { kind: "gear", tool: "mending" },
  caps: { kind: "enhancer", part: "fangs", to_hit: 1 },
  vest: { kind: "armor", proficiency: "light", ac: 12, sizes: ["small"] },
  charm: { kind: "gear", slot: "cloak", traits: [{ id: "hale", name: "Hale", grants: { hp_per_level: 5 } }] },
};

/** The hero has a blade in hand and mail on, and carries a bow, 2 tonics, an axe and a flint: 7 lb of a possible 225. */
function carrying(stacks: Stack[] = [], extras: Extras = {}): Game {
  const game = inField({ items: THINGS, ...extras });
  heroOf(game).bag.push(...stacks);
  return game;
}

function listed(game: Game, who = "hero"): string[] {
  return observeMember(game, who)!.belongings.map(({ name, which, count }) =>
    `${which} ${name}${count > 1 ? ` ×${count}` : ""}`
  );
}

Deno.test("a two-handed weapon and a shield push each other into the bag", () => {
  const game = carrying([{ item: "board", count: 1 }]);
  const hands = () => listed(game).filter((line) => line.includes("hand"));
  must(game, { type: "equip", item: "board" });
  assertEquals([hands(), whyNot(game, { type: "grip", hands: 2 })], [
    ["main_hand Blade", "off_hand Board"],
    "The other hand is full.",
  ]);
  must(game, { type: "equip", item: "bow" });
  assertEquals([hands(), whyNot(game, { type: "grip", hands: 1 })], [
    ["main_hand Bow"],
    "Only a versatile weapon has two grips.",
  ]);
  must(game, { type: "equip", item: "board" });
  assertEquals(listed(game), ["0 Tonic ×2", "1 Axe", "2 Flint", "3 Blade", "4 Bow", "off_hand Board", "body Mail"]);
});

Deno.test("a thing goes only in its own slot, and an enhancer only on a natural weapon that its wearer has", () => {
  const game = carrying([{ item: "caps", count: 1 }]);
  assertEquals(whyNot(game, { type: "equip", item: "bow", slot: "helm" }), "Bow does not go there.");
  assertEquals(whyNot(game, { type: "equip", item: "caps" }), "Grev does not fight with fangs.");
});

Deno.test("a command for a place in the bag is refused once something else is there", () => {
  const game = carrying();
  const drop: Command = { type: "drop", item: "bow", which: 0 };
  must(game, drop);
  assertEquals(whyNot(game, drop), "You have none of that.");
});

Deno.test("a comparison says what would change, changes nothing, and comes true", () => {
  const game = carrying([{ item: "vest", count: 1 }]);
  const before = listed(game);
  assertEquals(previewEquip(game, "hero", { item: "vest" }, "body", 4)?.changes, [
    { label: "AC", before: "15", after: "12", better: false },
    { label: "Speed", before: "6 tiles", after: "5 tiles", better: false },
  ]);
  assertEquals(listed(game), before);
  must(game, { type: "equip", item: "vest" });
  assertEquals([observe(game).hero.ac, observe(game).pace], [12, 25 / 30]);
});

Deno.test("taking off what gave HP takes no more than the excess, and putting it on heals nothing", () => {
  const game = carrying([{ item: "charm", count: 1 }]);
  const health = () => [observe(game).hero.hp, observe(game).hero.maxHp];
  must(game, { type: "equip", item: "charm" });
  assertEquals(health(), [11, 16]);
  must(game, { type: "rest" });
  must(game, { type: "unequip", item: "charm" });
  assertEquals(health(), [11, 11]);
});

Deno.test("one of a stack can be named, keeps its name through hands, the ground and a save, and can lose it again", () => {
  const first = carrying([{ item: "knife", count: 2 }]);
  const mate = enlist(first).id;
  must(first, { type: "rename", item: "knife", name: " <b>Biter</b> " });
  assertEquals(listed(first).slice(4, 6), ["4 Knife", "5 <b>Biter</b>"]);
  must(first, { type: "give", item: "knife", which: 5, to: mate });
  must(first, { type: "drop", who: mate, item: "knife" });
  const game = reloaded(first);
  must(game, { type: "take", at: beside(game, 0, 0) });
  must(game, { type: "equip", item: "knife", which: 5 });
  assertEquals(observeMember(game, "hero")?.attacks[0]?.attack.name, "<b>Biter</b>");
  assertEquals(
    whyNot(game, { type: "rename", item: "bow", name: "a".repeat(25) }),
    "A name has 24 characters at most.",
  );
  must(game, { type: "rename", item: "knife", which: "main_hand", name: "" });
  assert(listed(game).includes("main_hand Knife"));
});

Deno.test("a quest item goes to the hero whoever picks it up, and can be neither dropped nor given", () => {
  const game = carrying();
  const mate = enlist(game).id;
  leavePile(game, heroOf(game).at, [{ item: "seal", count: 1 }]);
  must(game, { type: "take", who: mate, at: beside(game, 0, 0) });
  for (const command of [{ type: "drop" }, { type: "give", to: mate }] as const) {
    assertEquals(whyNot(game, { ...command, item: "seal" }), "Seal is too important to part with.");
  }
});

Deno.test("a body is searched one thing at a time, and is gone with the last", () => {
  const { game, foes: [foe] } = skirmish(["dummy"]);
  const at = { ...beside(game, 1, 0), level: 0 };
  foe!.at = { ...at, span: 1 };
  slay(game, foe!);
  leavePile(game, at, [{ item: "tonic", count: 3 }]);
  const found = () =>
    observePiles(game, "hero").map((
      { body, things },
    ) => [body, ...things.map(({ name, count }) => `${count} ${name}`)]);
  assertEquals(found(), [["Dummy", "1 Knife", "3 Tonic"]]);
  assertEquals(whyNot(game, { type: "take", at, item: "tonic", count: 4 }), "That takes a whole number from 1 to 3.");
  must(game, { type: "take", at, item: "tonic", count: 2 });
  must(game, { type: "take", at, item: "knife" });
  assertEquals(found(), [["Dummy", "1 Tonic"]]);
  must(game, { type: "take", at, item: "tonic" });
  assertEquals(found(), []);
});

Deno.test("past what they can carry a member is 10 ft slower, past half as much again at half speed, and steps take longer", () => {
  const figures = (rocks: number) => {
    const game = carrying([{ item: "rock", count: rocks }]);
    settle(game);
    const { clock } = game.state;
    must(game, { type: "step", dx: 1, dy: 0 });
    const { conditions, speedFeet } = observeMember(reloaded(game), "hero")!;
    return [conditions.map(({ id }) => id), speedFeet.total, game.state.clock - clock];
  };
  assertEquals([21, 22, 33, 34].map(figures), [[[], 30, 32], [["encumbered"], 20, 48], [["encumbered"], 20, 48], [
    ["overloaded"],
    15,
    64,
  ]]);
});

Deno.test("a load slows the party though a trait has made its bearer fast", () => {
  const game = carrying([{ item: "rock", count: 22 }], withKnack({ type: "bonus", to: "speed_ft", amount: 10 }));
  settle(game);
  assertEquals(observe(game).pace, 30 / 40);
});

Deno.test("a heavier load is never quicker, and none but being held leaves a member with no step to take", () => {
  for (const amount of [0, -15, -20, -40]) {
    const speeds = [0, 22, 34].map((rocks) => {
      const game = carrying(
        rocks ? [{ item: "rock", count: rocks }] : [],
        amount ? withKnack({ type: "bonus", to: "speed_ft", amount }) : {},
      );
      settle(game);
      return observeMember(game, "hero")!.speedFeet.total;
    });
    assert(speeds.every((speed, i) => speed >= 5 && speed <= (speeds[i - 1] ?? 30)), `${amount}: ${speeds}`);
  }
});

Deno.test("nobody takes, or is given, what would bring them past three times what they can carry", () => {
  const game = carrying([{ item: "rock", count: 67 }]);
  const [who, at] = [enlist(game).id, beside(game, 0, 0)];
  assertEquals(whyNot(game, { type: "give", item: "rock", count: 67, to: who }), "mate_1 cannot lift that much.");
  must(game, { type: "drop", item: "rock", count: 67 });
  assertEquals([66, 67].map((count) => whyNot(game, { type: "take", who, at, item: "rock", count })), [
    undefined,
    "mate_1 cannot lift that much.",
  ]);
});

Deno.test("a thing's power for the day does not come back by being handed on", () => {
  const traits = [{ id: "balm", name: "Balm", powers: ["balm"] }];
  const game = carrying([{ item: "wand", count: 1 }], {
    items: { wand: { kind: "gear", slot: "cloak", traits } },
    powers: {
      balm: { target: "ally", range: 9, uses: { count: 1, per: "rest" }, effects: [{ type: "heal", dice: "1" }] },
    },
  });
  const who = enlist(game).id;
  const use = { type: "power", power: "balm", target: "hero" } as const;
  heroOf(game).hp = 1;
  for (
    const command of [{ type: "equip", item: "wand" }, use, { type: "give", item: "wand", to: who }, {
      type: "equip",
      who,
      item: "wand",
    }] as const
  ) {
    must(game, command);
  }
  assertEquals(whyNot(game, { ...use, who }), "No uses are left until a night's rest.");
});

Deno.test("a burden outlasts sleep, and lifts as soon as the load does", () => {
  const game = carrying([{ item: "rock", count: 22 }]);
  must(game, { type: "rest" });
  must(game, { type: "rest" });
  assertEquals(observeMember(game, "hero")?.burden, "encumbered");
  assertEquals(only(must(game, { type: "drop", item: "rock" }), "condition_lost").condition, "Encumbered");
});

Deno.test("what is in use goes from sound to scuffed to damaged over many fights, and what is in the bag does not", () => {
  const game = carrying();
  const stages = new Set<string | undefined>();
  for (; game.state.fights < 200; game.state.fights++) {
    stages.add(observeMember(game, "hero")?.character?.equipment.body?.condition);
    wearGear(game, heroOf(game));
  }
  assertEquals([[...stages], heroOf(game).bag.some(({ condition }) => condition)], [
    [undefined, "scuffed", "damaged"],
    false,
  ]);
});

Deno.test("mending takes a tool and an hour, with no foe in sight", () => {
  const game = carrying([{ item: "knife", condition: "damaged", count: 2 }]);
  const mend: Command = { type: "mend", item: "knife", which: 4 };
  assertEquals(whyNot(game, mend), "Nobody in the party has a tool for mending.");
  enlist(game).bag.push({ item: "needles", count: 1 });
  must(game, mend);
  assertEquals([heroOf(game).bag.slice(4).map(({ condition }) => condition), game.state.clock], [
    ["damaged", undefined],
    9 * 3600,
  ]);
  must(game, mend);
  assertEquals(heroOf(game).bag.slice(4), [{ item: "knife", count: 2 }]);
  heroOf(game).bag[4] = { item: "knife", condition: "scuffed", count: 1 };
  summon(game, "thug", beside(game, 20, 0));
  assertEquals(whyNot(game, mend), "You cannot rest with foes in sight.");
});

Deno.test("someone who can refit gear cuts one thing to its carrier's size in an hour", () => {
  const refit: Command = { type: "refit", item: "vest" };
  assertEquals(whyNot(carrying([{ item: "vest", count: 1 }]), refit), "Nobody in the party knows how to refit gear.");
  const game = carrying([{ item: "vest", count: 1 }], withTrait({ grants: { refits_gear: true } }));
  must(game, { type: "equip", item: "vest" });
  must(game, refit);
  assertEquals([observe(game).hero.ac, game.state.clock, whyNot(game, refit)], [14, 9 * 3600, "Vest fits Grev."]);
});

Deno.test("however things are moved about, none is made and none is lost", async () => {
  const game = carrying([{ item: "knife", count: 3 }, { item: "board", count: 1 }, { item: "pike", count: 1 }]);
  enlist(game);
  function census(): Record<string, number> {
    const stacks = [
      ...partyOf(game).flatMap(holdingsOf).map(({ piece, count }) => ({ ...piece, count })),
      ...game.state.piles.flatMap(({ bag }) => bag),
    ];
    const kinds = Map.groupBy(stacks, ({ item }) => item);
    return Object.fromEntries([...kinds].map(([item, alike]) => [item, sum(alike.map(({ count }) => count))]));
  }
  const before = census();
  const types = fc.constantFrom("equip", "equip", "unequip", "give", "drop", "take", "rename");
  await fc.assert(
    fc.property(
      types,
      fc.nat(1),
      fc.nat(),
      fc.constantFrom(undefined, ...SLOTS.slice(0, 3)),
      (type, whose, pick, slot) => {
        const [member, other] = [partyOf(game)[whose]!, partyOf(game)[1 - whose]!];
        const held = holdingsOf(member);
        const { piece: { item = "" } = {}, which } = held[pick % held.length] ?? {};
        const [who, at] = [member.id, beside(game, 0, 0)];
        apply(
          game,
          type === "take" ? { type, who, at } : { type, who, item, which, slot, to: other.id, name: `N${pick % 2}` },
        );
        assertEquals(census(), before);
      },
    ),
    { seed: 1, numRuns: 400 },
  );
});
