import { assertEquals, assertStringIncludes } from "@std/assert";
import { player } from "../core/play/story/stagecraft.ts";
import { messages, packOf, withBase } from "./packs.ts";

type Files = Record<string, object[]>;

function people(more: object): Files {
  return { "people.json": [player("ann", more)] };
}

function day(...stops: object[]): Files {
  return people({ routine: stops.map((stop) => ({ from: "9:00", at: "mill", activity: "working", ...stop })) });
}

function stages(...stages: object[]): Files {
  return { "triangles.json": [{ id: "trio", members: { voss: "a", naia_tamm: "b", kael_davan: "c" }, stages }] };
}

function outcome(outcome: object): Files {
  return stages({ id: "one", outcomes: [outcome] });
}

function line(more: object): Files {
  return { "dialogue.json": [{ id: "says", situation: "greet", lines: ["Well."], ...more }] };
}

/** By phase: a pack with one fault, words from its message, and words from the line that it points to. */
const FAULTS: Record<string, [Files, string, string][]> = {
  validate: [
    [people({ ties: [{ with: "vos", kind: "friend" }] }), 'Did you mean "voss"?', "vos"],
    [people({ knows: { nothing: 50 } }), "not in facts", "nothing"],
    [people({ pattern: { type: "friend", bonded: "pirate", contradictions: ["scent_ring"] } }), "origins", "pirate"],
    [day({ from: "25:00" }), "must be a time", "25:00"],
  ],
  resources: [
    [line({ grants: ["theft"] }), "it is many facts", "theft"],
    [stages({ id: "one", after: "two" }, { id: "two" }), 'no earlier stage "two"', "after"],
    [line({ when: { test: "stage", triangle: "way_out", stage: "cought" } }), 'Did you mean "caught"?', "cought"],
  ],
  map: [
    [line({ when: { test: "at", spot: { town: "millhaven", at: "palace" } } }), "no building", "palace"],
    [
      {
        "clues.json": [{
          id: "c",
          fact: "scent_ring",
          how: "smelled",
          text: "A whiff.",
          spot: { town: "millhaven", at: "palace", tile: [1, 1] },
        }],
      },
      "no building",
      "palace",
    ],
    [
      { "off_limits.json": [{ id: "o", town: "millhaven", at: "terminal", corners: [[1, 1], [20, 1]] }] },
      "columns 0 to 19",
      "[",
    ],
  ],
  entities: [
    [day({ at: "The Last Shaft" }), 'Did you mean "The Last Shift"?', "Shaft"],
    [day({ nth: 2 }), "fewer than 2", "nth"],
    [day({ tile: [0, 0] }), "Nobody can stand here", "tile"],
    [day({}, { from: "dawn" }), "in order", "dawn"],
    [people({ want: "naia_wipes" }), "a want belongs here", "naia_wipes"],
    [people({ pattern: { type: "mirror" }, secret: "scent_ring" }), "hides nothing", "secret"],
    [people({ personality: ["timid", "bold"] }), "both timid and bold", "personality"],
    [{ "people.json": [player("hero")] }, "the game's own", "hero"],
  ],
  relationships: [
    [people({ motivation: { type: "handler", manages: ["ann"], pressure: 0 } }), "needs someone else", "ann"],
    [{ "triangles.json": [{ id: "pair", members: { voss: "a", naia_tamm: "b" } }] }, "not 2", "members"],
    [line({ when: { test: "arc", who: "voss", phases: ["doubt"] } }), "Voss is not", "voss"],
    [outcome({ type: "routine", who: "voss", routine: "dancing" }), "no routine", "dancing"],
    [outcome({ type: "tell", who: "party", whom: "voss", fact: "scent_ring" }), "The party tells only", "party"],
  ],
  verify: [[line({ speaker: "naia_tamm", lie: true }), "does not lie", "lie"]],
};

for (const [phase, faults] of Object.entries(FAULTS)) {
  Deno.test(`the ${phase} phase refuses the whole load, with one problem at the line of each fault`, () => {
    for (const [files, words, culprit] of faults) {
      const pack = packOf("mod", files, ["base"]);
      const result = withBase(pack);
      assertEquals([result.content, result.problems.length], [undefined, 1], `${words}: ${messages(result)}`);
      const { file, line, message } = result.problems[0]!;
      assertStringIncludes(message, words);
      assertStringIncludes(pack.files.find(({ path }) => file === `mod/${path}`)!.text.split("\n")[line - 1]!, culprit);
    }
  });
}
