/** Each kind of problem, with its words and its place. They share one load, since it is the loading that takes time. */
import { assertEquals } from "@std/assert";
import type { LoadResult } from "../../content/mod.ts";
import { player, rumour } from "../core/play/story/stagecraft.ts";
import { gear, packOf, withBase } from "./packs.ts";

/** Entries for one file, then for each problem in it the text under the caret and the message. */
type Case = [kind: string, entries: object | string, ...problems: [culprit: string, message: string][]];

const GAIN = { type: "gain", what: "action" };
const END = { id: "end", text: "Over.", ends: "done" };
const WAIT = { text: "Wait.", when: { test: "underground" } };
const GIVER = { giver: { is: "person" } };
const GOODS = { ...GIVER, goods: { is: "goods", among: [{ item: "slate", count: 2, name: "slates" }] } };

function sword(id: string, more: object): object {
  return gear(id, { kind: "weapon", proficiency: "simple", damage: "1d6", damage_type: "slashing", ...more });
}

function recipe(id: string, ingredients: object, item: string, more: object = {}, count = 1): object {
  return { id, group: "Tests", minutes: 5, ingredients, product: { type: "make", item, count }, ...more };
}

function contract(id: string, first: object, more: object = {}): object {
  const [wordings, stages] = [[{ title: id, text: "Go." }], [{ id: "start", text: "Go.", next: "end", ...first }, END]];
  return { id, icon: "sniffing-dog", wordings, stages, roles: GIVER, contract: {}, ...more };
}

function talent(id: string, more: object): object {
  return { id, name: id, icon: "fangs", ...more };
}

function line(id: string, more: object): object {
  return { id, situation: "greet", lines: ["Well."], ...more };
}

function calling(id: string, features: string[], feature_definitions: object): object {
  const basics = {
    name: id,
    description: "A calling.",
    icon: "fangs",
    hit_die: 8,
    primary_ability: ["STR"],
    saves: [],
  };
  return { id, ...basics, starting_fangs: 0, level_table: [{ level: 1, features }], feature_definitions };
}

function printsMoney(item: string, cost: string, price: number): [string, string] {
  const remedy = 'Raise the "fee" or the ingredients, or lower its "cost_fang".';
  const sums = `"${item}" can be made for ${cost} at the best prices, and a shop pays ${price}.`;
  return ['{ "type": "make"', `This prints money: ${sums} ${remedy}`];
}

const TOUGH = { name: "Tough", grants: { hp_per_level: 1 } };
const STOP = { from: "0:00", at: "mill", activity: "working" };

/** None of these faults puts off the search for another. */
const CASES: Record<string, Case[]> = {
  "shapes, ranges, dice and icons": [
    ["powers", { id: "a", name: "A", target: "self", effects: {} }, [
      "{}",
      '"effects" must be a [ list ], not an object.',
    ]],
    ["talents", talent("b", { ...TOUGH, level: 21 }), ["21", '"level" must be at most 20.']],
    ["talents", talent("c", { ...TOUGH, icon: "fanggs" }), [
      '"fanggs"',
      '"icon" cannot be "fanggs". Did you mean "fangs"?',
    ]],
    ["talents", talent("d", { natural_weapon: { name: "Horn", damage: "101d6", type: "piercing" } }), [
      '"101d6"',
      '"damage" must be dice like "2d6+1", with at most 100 dice of 100 sides.',
    ]],
  ],
  "ids and keys given twice, and overrides": [
    ["classes", { ...calling("pious", ["tough"], { tough: TOUGH }), skill_options: ["religion", "religion"] }, [
      '"religion" ]',
      '"religion" is listed twice.',
    ]],
    ["talents", talent("usurper", { ...TOUGH, override: true }), [
      '"usurper"',
      'There is no "usurper" in an earlier pack to override.',
    ]],
    ["talents", JSON.stringify(talent("twin", TOUGH)).replace(/}$/, ', "id": "b" }'), [
      '"id": "b"',
      '"id" is given twice here.',
    ]],
  ],
  "text without mechanics": [
    ["talents", talent("idle", { description: "You are lucky." }), [
      '"idle", "icon"',
      '"name" is "idle", which does nothing: give it "modifiers", "triggers", "powers", an "aura" or a "natural_weapon", or mark it "flavour": true.',
    ]],
    ["talents", talent("nil", { modifiers: [{ type: "bonus", to: "ac", amount: 0 }] }), [
      "0",
      '"amount" is 0, so this does nothing.',
    ]],
    ["classes", calling("spare", [], { tough: TOUGH }), [
      '{ "name": "Tough"',
      '"tough" does nothing: no level or choice gives it.',
    ]],
    ["classes", calling("mixed", ["pick"], { pick: { ...TOUGH, options: ["a", "b"] }, a: TOUGH, b: TOUGH }), [
      '[ "a"',
      '"options" make this a choice, whose own mechanics would be lost: move those to a feature of their own.',
    ]],
  ],
  "references to tools, purposes and trades": [
    ["nodes", {
      id: "n",
      name: "N",
      icon: "fangs",
      game: "fishing",
      fixtures: ["barrel"],
      share: 1,
      tool: "flam",
      minutes: 1,
      regrow_days: 1,
      yields: [{ slate: 1 }, { slate: 1 }, { slate: 1 }],
    }, ['"flam"', 'No item is the tool "flam". Did you mean "flame"?']],
    ["shops", { id: "s", purposes: ["mil"], stock: [] }, [
      '"mil"',
      'No building has the purpose "mil". Did you mean "mill"?',
    ]],
    ["talents", talent("known", { grants: { welcome: [{ trades: ["portr"], access: "peer" }] } }), [
      '"portr"',
      '"trades" names "portr", which is not in trades. Did you mean "porter"?',
    ]],
  ],
  "unreachable lines, and facts that nobody can learn": [
    ["dialogue", line("never", { speaker: "voss", trades: ["porter"] }), [
      '{ "id"',
      "This would never be said: it needs voss to have another trade, clade or temper, which nothing brings about.",
    ]],
    ["facts", rumour("lost"), [
      '"lost"',
      'Nobody can learn "lost". Give it a clue, a paper, a "known_by" or a "learn" outcome, or put it in what someone "knows".',
    ]],
    ["facts", rumour("kept", { who: "keeper", secrecy: "secret" }), [
      '"kept"',
      'The party cannot learn "kept": whoever knows it never tells. Give it a clue or a line.',
    ]],
    ["facts", [rumour("common", { known_by: 5 }), rumour("told")]],
    ["people", player("keeper", { secret: "kept", knows: { told: 80 } })],
  ],
  "routines that nothing leads to": [
    ["people", player("idler", { other_routines: { busy: [STOP] } }), [
      '[ { "from": "0:00", "at": "mill"',
      'No outcome puts idler on the routine "busy".',
    ]],
    ["trades", { id: "t", name: "T", template: "miller", works_at: ["home", "mil"] }, [
      '"mil"',
      'No building has the purpose "mil". Did you mean "mill"?',
    ]],
  ],
  "rewards that can be repeated": [
    ["quests", contract("free", {}, { reward: { fangs: 5 } }), [
      '"done"',
      'The reward can be repeated: the contract comes to this end with nothing done. Put an objective before it, or give the "contract" a "most".',
    ]],
    ["quests", [
      contract("few", {}, { reward: { fangs: 5 }, contract: { most: 1 } }),
      contract("earned", { objectives: [WAIT] }, { reward: { fangs: 5 } }),
    ]],
    ["quests", contract("advance", { objectives: [WAIT], outcomes: [{ type: "fangs", amount: 9 }] }), [
      '{ "type": "fangs"',
      "This reward can be repeated: the contract gives it with nothing done, and can be taken again. Put an objective before it.",
    ]],
    [
      "quests",
      contract("fetch", { objectives: [{ text: "Get.", when: { test: "holding", role: "goods" } }] }, {
        roles: GOODS,
        reward: { worth: 1 },
        contract: { pinned: true },
      }),
      [
        '{ "item": "slate"',
        'The reward can be repeated: these can be had for 26 fangs, and a pinned contract pays 40 fangs for them. Give the "contract" a "most".',
      ],
    ],
    ["fixtures", {
      id: "tap",
      name: "Tap",
      look: "stool",
      passage: "free",
      work: { verb: "Draw", minutes: 1, yields: "slate", leaves: "tap" },
    }, ['"tap" }', '"slate" can be had again and again: what the work leaves leads back to "tap".']],
    ["travel_events", {
      id: "find",
      title: "A find",
      icon: "fangs",
      text: "Look.",
      choices: [{ label: "Take", result: { text: "Yours.", outcomes: [{ type: "give", item: "crown" }] } }, {
        label: "Go",
        result: { text: "Gone." },
      }],
    }, ['{ "type": "give"', 'This reward can be repeated, and "crown" is one of a kind. Give the event "once": true.']],
  ],
  "recipes and prices that print money": [
    ["items", [
      gear("slate", { cost_fang: 20 }),
      gear("tile", { cost_fang: 26 }),
      gear("roof", { cost_fang: 56 }),
      gear("yeast", { cost_fang: 8 }),
      gear("crown", { cost_fang: 900, rare: true }),
      gear("bullion"),
    ]],
    ["shops", { id: "yard", purposes: ["mill"], stock: [{ tier: 5, count: 9, items: ["slate"] }] }],
    ["recipes", [
      recipe("even", { slate: 1 }, "tile"),
      recipe("found", { bullion: 1 }, "crown"),
      recipe("dear", { slate: 1 }, "roof", { fee: 15 }),
    ]],
    ["recipes", recipe("chain", { tile: 2 }, "roof", { fee: 1 }), printsMoney("roof", "27 fangs", 28)],
    ["recipes", recipe("grow", { yeast: 1 }, "yeast", { fee: 3 }, 2), printsMoney("yeast", "3 fangs", 4)],
    ["contraband", { id: "slates", item: "slate", restock_days: 1, buyers: { naia_tamm: 13, voss: 14 } }, [
      "14",
      'This prints money: "slate" can be had for 13 fangs, and is bought here for 14.',
    ]],
  ],
  "effects that set each other off without end": [
    ["items", sword("haste", { on_hit: [GAIN] }), [
      '[ { "type": "gain"',
      'Each hit would gain another action, without end. Use a trigger on "hit" with "once_per".',
    ]],
    [
      "talents",
      talent("frenzy", {
        triggers: [{ on: "hit", once_per: "turn", effects: [GAIN] }, { on: "attack", effects: [GAIN] }],
      }),
      ['{ "on": "attack"', 'Each "attack" would gain another action, without end. Give it "once_per".'],
    ],
    ["powers", [{ id: "paid", name: "Paid", target: "self", mp: 1, effects: [{ ...GAIN, on: "self" }] }, {
      id: "again",
      name: "Again",
      target: "self",
      effects: [GAIN],
    }], [
      '[ { "type": "gain", "what": "action" }',
      'This gives back all that it costs, so a turn need never end. Give it "uses" or a "cooldown".',
    ]],
  ],
};

const CUPBOARD = {
  id: "cupboard_house",
  name: "Cupboard house",
  purpose: "cupboard",
  roofs: [{ style: "thatch", colour: "#aa8833" }],
  rows: ["%%%%%", "%.%.%", "%%..%", "%%+%%"],
  legend: { fixtures: { "%": "stone_wall", "+": "door" } },
};
const HAMLET = {
  id: "hamlet",
  rows: Array.from({ length: 96 }, () => "~" + ".".repeat(95)),
  legend: { surfaces: { "~": "deep_water" } },
  buildings: [{ template: CUPBOARD.id, x: 40, y: 40, facing: "south" }],
};

function villager(id: string, at: string, tile: number[]): object {
  return player(id, { town: "hamlet", home: { at: "cupboard" }, routine: [{ ...STOP, at, tile }] });
}

const AGAIN = "which could set these effects off again without end. Put it in a trigger or a power.";

/** Each of these would put off some of the checks above. */
const STORY_CASES: Record<string, Case[]> = {
  "routines that lead nowhere": [
    ["capitals", { id: "hamlet", name: "Hamlet", clade: "mustelidae", faction: "river_compact" }],
    ["buildings", CUPBOARD],
    ["towns", HAMLET],
    ["people", villager("free", "home", [3, 1])],
    ["people", villager("shut", "home", [1, 1]), ["[ 1,", "Nobody can walk here from the building's door."]],
    ["people", villager("wet", "streets", [0, 5]), ["[ 0,", "Nobody can stand here: the tile is deep water."]],
    ["people", villager("astray", "cupbord", [3, 1]), [
      '"cupbord"',
      '"hamlet" has no building with the name or purpose "cupbord". Did you mean "cupboard"?',
    ]],
  ],
  "references within questions, facts and places": [
    ["dialogue", line("who", { when: { test: "hero_is", what: "origin", id: "smugler" } }), [
      '"smugler"',
      '"smugler" is not in origins. Did you mean "smuggler"?',
    ]],
    ["facts", rumour("tied", { role: "tie", of: ["rivel"] }), [
      '"rivel"',
      'This fact is never said of "rivel". Did you mean "rival"?',
    ]],
    ["papers", { id: "p", title: "P", form: "scrap", hand: "Pencil.", text: "Words.", teaches: ["theft"] }, [
      '"theft"',
      '"theft" has the role "theft", so it is many facts. Name one that has no role.',
    ]],
    ["good_turns", { id: "g", when: WAIT.when, fact: "theft", told_at: { town: "hamlet", at: "palace" } }, [
      '"palace"',
      '"hamlet" has no building with the name or purpose "palace".',
    ]],
    ["trap_aids", { id: "aid", name: "Aid", find: 1, when: { test: "stage", triangle: "way_out", stage: "cought" } }, [
      '"cought"',
      '"way_out" has no stage "cought". Did you mean "caught"?',
    ]],
  ],
  "effects that lead back to themselves": [
    ["items", sword("echo", { on_hit: [{ type: "attack", effects: [{ type: "strike" }] }] }), [
      '[ { "type": "attack"',
      `"on_hit" cannot hold a "strike", ${AGAIN}`,
    ]],
    ["zones", {
      id: "blaze",
      name: "Blaze",
      icon: "fangs",
      colour: "#aa3311",
      effects: [{ type: "zone", zone: "blaze", rounds: 1 }],
    }, ['[ { "type": "zone"', `"effects" cannot hold a "zone", ${AGAIN}`]],
  ],
  "unreachable stages": [
    [
      "quests",
      contract("slip", { next: "ned", branches: [{ when: WAIT.when, to: "strat" }] }),
      ['"ned"', 'There is no stage "ned". Did you mean "end"?'],
      ['"strat"', 'There is no stage "strat". Did you mean "start"?'],
    ],
    [
      "quests",
      contract("stray", {}, { stages: [{ id: "start", text: "Go.", next: "end" }, END, { ...END, id: "odd" }] }),
      ['{ "id": "odd"', 'Nothing leads to the stage "odd".'],
    ],
  ],
};

for (const group of [CASES, STORY_CASES]) {
  const pathOf = (one: Case) => `${one[0]}/${Object.values(group).flat().indexOf(one)}.json`;
  const pack = packOf("mod", Object.fromEntries(Object.values(group).flat().map((one) => [pathOf(one), one[1]])), [
    "base",
  ]);
  let result: LoadResult | undefined;

  for (const [title, cases] of Object.entries(group)) {
    Deno.test(`the message and the place are given for ${title}`, () => {
      const { problems } = result ??= withBase(pack);
      assertEquals(problems.filter(({ file }) => !file.startsWith("mod/")), []);
      for (const one of cases) {
        const [, , ...expected] = one;
        const lines = pack.files.find(({ path }) => path === pathOf(one))!.text.split("\n");
        const found = problems.filter(({ file }) => file === `mod/${pathOf(one)}`).map(
          ({ line, column, message }, nth) => {
            const onwards = lines.slice(line - 1).join(" ").slice(column - 1).replace(/\s+/g, " ");
            return [onwards.slice(0, expected[nth]?.[0].length), message];
          },
        );
        assertEquals(found, expected);
      }
    });
  }
}
