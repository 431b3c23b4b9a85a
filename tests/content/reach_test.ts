import { assert, assertArrayIncludes, assertEquals, assertStringIncludes } from "@std/assert";
import { BASE_PACK } from "../../content/mod.ts";
import { player, rumour } from "../core/play/story/stagecraft.ts";
import { listed, messages, packOf, withBase } from "./packs.ts";

/** An entry of a kind, and what is reported at the line that holds the culprit, which is by default its first. */
type Case = [kind: string, entry: object, message?: string, culprit?: string];

const LOST = { test: "knows", who: "party", fact: "lost" };
const NEEDS_LOST = 'it needs the party to know "lost", which nothing brings about.';
const NO_WAY = "nothing that can happen leads to it.";
const SMUGGLER = { test: "hero_is", what: "origin", id: "smuggler" };
const SPOT = { town: "millhaven", at: "square", tile: [48, 47] };
const END = { id: "end", text: "Over.", ends: "done" };

function line(id: string, more: object): object {
  return { id, situation: "greet", lines: ["Well."], ...more };
}

function thought(id: string, more: object): object {
  return { id, origin: "detective", trigger: "time_idle", lines: ["Hm."], ...more };
}

function quest(id: string, first: object, more: object = { when: SMUGGLER }): object {
  const stages = [{ id: "start", text: "Begun.", ...first }, END];
  return { id, icon: "sniffing-dog", wordings: [{ title: id, text: "Go." }], reward: {}, roles: {}, stages, ...more };
}

function scene(...choices: object[]): object {
  const stay = { id: "stay", prompt: "Go on.", to: "end" };
  return {
    scene: {
      title: "A door",
      text: "It is shut.",
      choices: [...choices.map((one) => ({ ...stay, id: "go", ...one })), stay],
    },
  };
}

function paper(id: string, more: object): object {
  return { id, title: id, form: "scrap", hand: "Pencil.", text: "Words.", ...more };
}

function clue(id: string, fact: string, more: object = {}): object {
  return { id, fact, how: "smelled", text: "A whiff.", spot: SPOT, ...more };
}

/** One load serves for all, since it is the loading that takes the time. */
function check(cases: readonly Case[]): ReturnType<typeof withBase> {
  const files = Object.fromEntries(cases.map(([kind, entry], index) => [`${kind}/${index}.json`, [entry]]));
  const pack = packOf("mod", { ...files, "facts/lost.json": [rumour("lost")] }, ["base"]);
  const result = withBase(pack);
  cases.forEach(([kind, , expected, culprit = "{"], index) => {
    const path = `${kind}/${index}.json`;
    const found = result.problems.filter(({ file }) => file === `mod/${path}`);
    assertEquals(found.map(({ message }) => message), expected ? [expected] : [], listed(result).join("\n"));
    const lines = pack.files.find((file) => file.path === path)!.text.split("\n");
    for (const { line } of found) assertStringIncludes(lines[line - 1]!, culprit);
  });
  return result;
}

Deno.test("whatever can never come about is refused, at its line and with the reason", () => {
  const said = (reason: string) => `This would never be said: it needs ${reason}, which nothing brings about.`;
  const topic = { situation: "topic", speaker: "voss", prompt: "And the weather?" };
  const members = { voss: "a", naia_tamm: "b", kael_davan: "c" };
  const tell = { type: "tell", who: "voss", whom: "naia_tamm", fact: "lost" };
  const { content } = check([
    ["dialogue", line("a", { speaker: "voss", grants: ["lost"] }), said('voss to know "lost"')],
    ["dialogue", line("b", { grants: ["lost"] }), said('someone to know "lost"')],
    ["dialogue", line("c", { situation: "admit", about: "lost" }), said('the party to know "lost"')],
    [
      "dialogue",
      line("d", { speaker: "voss", trades: ["porter"] }),
      said("voss to have another trade, clade or temper"),
    ],
    ["dialogue", line("e", topic)],
    ["dialogue", line("f", topic), said('"e", which has the same prompt, to give way')],
    [
      "dialogue",
      line("g", { when: { test: "flag", flag: "ring" }, outcomes: [{ type: "flag", flag: "ring" }] }),
      said('the flag "ring"'),
    ],
    ["people", player("shade", { pattern: { type: "ghost", controls: ["voss"], channel: "scent_ring" } })],
    ["dialogue", line("h", { speaker: "shade" }), said("shade to be in town")],
    [
      "monologue",
      thought("i", { trigger: "discover_evidence", about: "lost" }),
      `This would never be thought: ${NEEDS_LOST}`,
    ],
    [
      "monologue",
      thought("j", { when: { test: "arc", who: "kael_davan", phases: ["trust"] } }),
      'This would never be thought: it needs a hero of the origin "detective" and the arc of kael_davan to reach trust, ' +
      "which no one game has together.",
    ],
    ["clues", clue("k", "scent_ring", { when: LOST }), `This would never be found: ${NEEDS_LOST}`],
    ["papers", paper("l", {}), `This would never be found: ${NO_WAY}`],
    ["quests", quest("m", { next: "end" }, {}), `This quest would never begin: ${NO_WAY}`],
    [
      "quests",
      quest("n", { next: "end", objectives: [{ text: "Ask.", when: LOST }] }),
      `This objective could never be met: ${NEEDS_LOST}`,
    ],
    ["quests", quest("o", scene({ when: LOST })), `This could never be chosen: ${NEEDS_LOST}`],
    [
      "quests",
      quest("p", { next: "end", branches: [{ when: LOST, to: "end" }] }),
      `This would never be taken: ${NEEDS_LOST}`,
    ],
    [
      "quests",
      quest("q", { next: "end" }, {
        when: SMUGGLER,
        roles: { gang: { is: "band", name: "a gang", foes: ["bottle_washer"], spot: SPOT } },
      }),
      `These are nowhere until the outcome "post_foes", and would never be met: ${NO_WAY}`,
      "gang",
    ],
    [
      "endings",
      { id: "r", title: "R", icon: "sniffing-dog", text: "So." },
      `This ending would never be reached: ${NO_WAY}`,
    ],
    [
      "epilogues",
      { id: "s", person: "voss", variants: [{ when: LOST, text: "So." }] },
      `This would never be shown: ${NEEDS_LOST}`,
    ],
    [
      "epilogues",
      { id: "t", person: "drin", variants: [{ when: SMUGGLER, text: "So." }, { when: SMUGGLER, text: "Or so." }] },
      "This would never be shown: it needs an earlier variant to fail while it holds, which nothing brings about.",
    ],
    [
      "triangles",
      { id: "u", members, stages: [{ id: "one", when: LOST }] },
      `This stage would never pass: ${NEEDS_LOST}`,
    ],
    [
      "triangles",
      { id: "v", members, stages: [{ id: "one", outcomes: [tell] }] },
      'This would never be told: it needs voss to know "lost" or the party to know "lost", which nothing brings about.',
      "lost",
    ],
    [
      "people",
      player("w", { pattern: { type: "threshold", needs: ["lost"], reason: "No." } }),
      `This would never open: ${NEEDS_LOST}`,
      "lost",
    ],
    [
      "people",
      player("x", { pattern: { type: "friend", contradictions: ["lost"] } }),
      `This would never move the arc: ${NEEDS_LOST}`,
      "lost",
    ],
    [
      "people",
      player("y", { pattern: { type: "catalyst", arrives: LOST } }),
      `They would never arrive: ${NEEDS_LOST}`,
      "arrives",
    ],
    [
      "people",
      player("z", { motivation: { type: "turncoat", allegiance: "voss", flips: LOST } }),
      `They would never change sides: ${NEEDS_LOST}`,
      "flips",
    ],
    [
      "banter",
      { id: "chat", when: LOST, lines: ["fenn", "tolly"].map((companion) => ({ companion, text: "So." })) },
      `This would never be said: ${NEEDS_LOST}`,
    ],
  ]);
  assertEquals(content, undefined);
});

Deno.test("a fact's routes are counted by kind for each origin, and one must need nobody alive", () => {
  const knowsRound = { ...LOST, fact: "round" };
  const { routes } = check([
    ["people", player("ann", { knows: { sound: 100, few: 100, frail: 100, round: 100 } })],
    ["facts", rumour("sound", { routes: 3 })],
    ["clues", clue("a", "sound")],
    ["papers", paper("b", { teaches: ["sound", "frail"], carried_by: ["ann"] })],
    [
      "facts",
      rumour("few", { routes: 2 }),
      'This needs 2 kinds of route, and a hero of the origin "detective" has talk.',
      "routes",
    ],
    ["clues", clue("c", "few", { when: SMUGGLER })],
    [
      "facts",
      rumour("frail", { routes: 2 }),
      'For a hero of the origin "smuggler", every route to this needs someone alive or a check passed.',
      "routes",
    ],
    [
      "facts",
      rumour("round", { routes: 2 }),
      'This needs 2 kinds of route, and a hero of the origin "smuggler" has talk.',
      "routes",
    ],
    ["clues", clue("d", "round", { when: knowsRound })],
  ]);
  const sound = { fact: "sound", isKnownAtStart: false, kinds: ["talk", "scent", "force"], sure: ["scent"] } as const;
  assertEquals(
    routes.filter(({ fact }) => fact === "sound"),
    ["smuggler", "detective"].map((origin) => ({ ...sound, origin })),
  );
});

Deno.test("a fact that the main story waits on needs three routes, and the story's own telling is none", () => {
  const [inquiry] = JSON.parse(BASE_PACK.files.find(({ path }) => path === "quests/inquiry.json")!.text);
  inquiry.stages[0].objectives.push({ text: "Learn it.", when: { ...LOST, fact: "key" } });
  inquiry.stages[0].outcomes = [{ type: "learn", fact: "key" }];
  const files = { "quests.json": [{ ...inquiry, override: true }], "facts.json": [rumour("key")] };
  assertEquals(messages(withBase(packOf("mod", files, ["base"]))), [
    'This needs 3 kinds of route, and a hero of the origin "smuggler" has none.',
  ]);
});

Deno.test("a story whose every ending needs someone alive is refused", () => {
  const [inquiry] = JSON.parse(BASE_PACK.files.find(({ path }) => path === "quests/inquiry.json")!.text);
  inquiry.stages[0].objectives.push({ text: "Ask Voss.", when: { test: "alive", who: "voss" } });
  assertArrayIncludes(
    messages(withBase(packOf("mod", { "quests.json": [{ ...inquiry, override: true }] }, ["base"]))),
    [
      'With nobody alive and every check failed, a hero of the origin "smuggler" or "detective" can reach no ending.',
    ],
  );
});

Deno.test("a flag that nothing sets is a warning where it blocks nothing, and the packs still load", () => {
  const when = { test: "not", of: { test: "flag", flag: "kael_cought" } };
  const { content } = check([
    ["dialogue", line("a", { when }), 'No outcome sets the flag "kael_cought". Did you mean "kael_caught"?', "cought"],
    ["dialogue", line("told", { speaker: "naia_tamm", grants: ["kael_buying_passage"] })],
    ["dialogue", line("seen", { speaker: "naia_tamm", grants: ["kael_meets_tess"] })],
    ["clues", clue("whiff", "lost")],
  ]);
  assert(content);
});
