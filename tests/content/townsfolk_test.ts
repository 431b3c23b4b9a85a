import { assert, assertEquals, assertMatch } from "@std/assert";
import { type DialogueDef, SITUATIONS } from "../../core/society/dialogue/definitions.ts";
import { MOODS } from "../../core/society/people/minds.ts";
import { suits, TIE_KINDS } from "../../core/society/people/person.ts";
import { content } from "../support/content.ts";

/** Two lines are alike if this many words, and no more than a third of either, are all that sets them apart. */
const A_WORD_OR_TWO = 2;

const trades = [...content.trades.keys()];
const clades = [...content.clades.keys()];
const facts = [...content.facts.values()];
const quirks = [...content.quirks.values()].filter(({ common }) => common);
/** The groups of ordinary townspeople. */
const groups = [...content.dialogue.values()].filter(({ speaker }) => speaker === undefined);

function linesOf(situation: string, accept: (group: DialogueDef) => boolean = () => true): string[] {
  return groups.filter((group) => group.situation === situation && accept(group)).flatMap(({ lines }) => lines);
}

/** Whether it can be said to a stranger, on any subject, at any time, by someone of any temper. */
function isAlwaysOpen({ access, trust, tempers, about, when, once, grants }: DialogueDef): boolean {
  return access.length + tempers.length + grants.length === 0 && trust === "surface" && !about && !when && !once;
}

function wordsOf(line: string): Set<string> {
  return new Set(line.toLowerCase().match(/[\w'{}]+/g));
}

function areAlike(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const longer = Math.max(a.size, b.size);
  const allowed = Math.min(A_WORD_OR_TWO, longer / 3);
  return Math.abs(a.size - b.size) <= allowed && longer - a.intersection(b).size <= allowed;
}

Deno.test("every situation has three lines for every trade, clade and mood", () => {
  for (const situation of Object.keys(SITUATIONS).filter((one) => one !== "topic")) {
    const open = groups.filter((group) => group.situation === situation && isAlwaysOpen(group));
    for (const [trade, clade] of trades.flatMap((trade) => clades.map((clade) => [trade, clade] as const))) {
      for (const mood of MOODS) {
        const fitting = open.filter((it) => suits(it, trade, clade) && (!it.moods.length || it.moods.includes(mood)));
        assert(fitting.flatMap(({ lines }) => lines).length >= 3, `${situation}: a ${mood} ${clade} ${trade}`);
      }
    }
  }
});

Deno.test("every trade that can fall to anyone has its own greeting, account of its work and small talk", () => {
  const common = [...content.trades.values()].filter(({ weight, posts, duty }) =>
    weight + posts.length > 0 || duty === "merchant" || duty === "patrol"
  )
    .map(({ id }) => id);
  for (const situation of ["greet", "work", "small_talk"]) {
    const lacking = common.filter((trade) => linesOf(situation, (it) => it.trades.includes(trade)).length < 2);
    assertEquals(lacking, [], situation);
  }
});

Deno.test("every want has two lines of its own, and every secret that can fall to anyone a confession", () => {
  const wants = quirks.filter(({ axis }) => axis === "want");
  assertEquals(wants.filter(({ id }) => linesOf("want", ({ about }) => about === id).length < 2), []);
  const secrets = facts.filter(({ role }) => role === "secret");
  assertEquals(secrets.filter(({ id }) => linesOf("admit", ({ about }) => about === id).length === 0), []);
});

Deno.test("a line keeps the slots that carry its answer", () => {
  const answers = {
    fact: ["tell_seen", "tell_heard", "tell_known", "gossip", "accuse", "praise"],
    other: ["tell_heard", "refer", "source_other"],
    way: ["directions"],
    fine: ["arrest"],
  };
  for (const [slot, situations] of Object.entries(answers)) {
    const lines = situations.flatMap((situation) => linesOf(situation, ({ about }) => !about));
    assertEquals(lines.filter((line) => !line.includes(`{${slot}}`)), [], slot);
  }
});

Deno.test("a fact is spoken as a sentence of its own, and no article is left to guess at a vowel", () => {
  const lines = groups.flatMap(({ lines }) => lines);
  assertEquals(lines.filter((line) => /[^.!?] \{fact\}|\{fact\}(?!$| [A-Z{])/.test(line)), []);
  const texts = [...lines, ...facts.map(({ text }) => text)];
  assertEquals(texts.filter((text) => /\ban? \{(trade|species|thing)\}/i.test(text)), []);
});

Deno.test("no two lines are the same but for a word or two", () => {
  assert(areAlike(wordsOf("I have been a smith for years."), wordsOf("I have been a baker for months.")));
  const lines = groups.flatMap(({ lines }) => lines).map((text) => ({ text, words: wordsOf(text) }));
  const alike = lines.flatMap((a, index) =>
    lines.slice(0, index).filter((b) => areAlike(a.words, b.words)).map((b) => [a.text, b.text])
  );
  assertEquals(alike, []);
});

Deno.test("every clade has 45 given names and 30 family names, each one word that nobody else has", () => {
  for (const [part, least] of [["given", 45], ["family", 30]] as const) {
    const lists = clades.map((id) => [...content.names.values()].flatMap((it) => it.clade === id ? it[part] : []));
    const names = lists.flat();
    assert(lists.every(({ length }) => length >= least), part);
    assertEquals(names.filter((name, index) => names.indexOf(name) !== index), []);
    for (const name of names) assertMatch(name, /^[A-Z][a-z]+$/);
  }
});

Deno.test("every kind of site has several rumours that say where it is, and every kind of tie its own words", () => {
  const saidOf = (role: string, kind: string) => facts.filter((fact) => fact.role === role && fact.of.includes(kind));
  for (const kind of content.sites.keys()) {
    assert(saidOf("site", kind).length >= 3, kind);
    for (const { text } of saidOf("site", kind)) assert(text.includes("{place}") && text.includes("{way}"), text);
  }
  assertEquals(TIE_KINDS.filter((kind) => saidOf("tie", kind).length === 0), []);
});
