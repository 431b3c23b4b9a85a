/** The rule words of some content, and where they come in a text. What they mean is what the codex's reference says. */
import type { Content } from "@theriapolis/core";
import { describeCondition } from "../../core/rules/effects/describe.ts";
import { capitalised } from "../../core/rules/words.ts";

export interface RuleWord {
  readonly name: string;
  /** Where the codex has it. */
  readonly source: string;
  readonly meaning: () => string;
  /** Whether it is also a word of common speech, as "reach" and "save" are. */
  readonly isEveryday?: boolean;
}

/** A stretch of text, which may be a rule word. */
export interface Run {
  readonly text: string;
  readonly word?: RuleWord;
}

interface Lexicon {
  readonly words: ReadonlyMap<string, RuleWord>;
  readonly pattern: RegExp;
}

/** Finds any of some spellings as a whole word or its plural, the longest first. */
function patternOf(spellings: readonly string[]): RegExp {
  const choices = spellings.toSorted((a, b) => b.length - a.length)
    .map((spelling) => spelling.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  return new RegExp(`(?<![\\p{L}-])(${choices.join("|") || "(?!)"})s?(?![\\p{L}-])`, "gu");
}

function compile(content: Content): Lexicon {
  const words = new Map<string, RuleWord>();
  // Rules text gives a condition its capital, so that "Spent" is one and "spent" is not.
  for (const def of content.conditions.values()) {
    words.set(def.name, { name: def.name, source: "Conditions", meaning: () => describeCondition(content, def) });
  }
  for (const { name: source, text, terms } of content.rules.values()) {
    for (const term of terms) {
      const name = capitalised(term);
      const meaning = () => text.split("\n").find((paragraph) => patternOf([term, name]).test(paragraph)) ?? text;
      const word = { name, source, meaning, isEveryday: /^\p{Ll}+$/u.test(term) };
      words.set(term, word).set(name, word);
    }
  }
  return { words, pattern: patternOf([...words.keys()]) };
}

const lexicons = new WeakMap<Content, Lexicon>();

export interface Reading {
  /** The name of what the text describes, which needs no explaining. */
  readonly about?: string;
  /** Whether the text is not written in the rules' terms, so that an everyday word in it means only what it says. */
  readonly isProse?: boolean;
}

/** Splits a text at the first use of each rule word. */
export function runsOf(content: Content, text: string, { about, isProse }: Reading = {}): Run[] {
  if (!lexicons.has(content)) lexicons.set(content, compile(content));
  const { words, pattern } = lexicons.get(content)!;
  const met = new Set([about]);
  const runs: Run[] = [];
  let from = 0;
  for (const { 0: found, 1: spelling, index } of text.matchAll(pattern)) {
    const word = words.get(spelling!)!;
    if (met.has(word.name) || word.source === about || isProse && word.isEveryday) continue;
    met.add(word.name);
    runs.push({ text: text.slice(from, index) }, { text: found, word });
    from = index + found.length;
  }
  return [...runs, { text: text.slice(from) }].filter(({ text }) => text !== "");
}

/** What each rule word in a text means, for where the words cannot explain themselves, as inside a button. */
export function meaningsIn(content: Content, text: string): string[] {
  return [...new Set(runsOf(content, text).flatMap(({ word }) => word ? capitalised(word.meaning()) : []))];
}
