/** Facing someone with evidence against them. */
import { fittingGroups } from "../../../society/dialogue/choose.ts";
import { hasGroups } from "../../../society/dialogue/shelves.ts";
import { beliefOf, isHearsay, type Known } from "../../../society/knowledge/beliefs.ts";
import { contradict, defOf } from "../../../society/knowledge/catalogue.ts";
import type { Fact } from "../../../society/knowledge/fact.ts";
import { factText, factTopic } from "../../../society/knowledge/words.ts";
import { stir } from "../../../society/people/minds.ts";
import type { Game } from "../../game.ts";
import { haveItOut } from "../../story/friends.ts";
import { candour } from "../../story/parts.ts";
import { cueFor } from "../../townsfolk/speech.ts";
import { accuses } from "../disclosure.ts";
import { disputesAmong } from "../proof.ts";
import { RANKS, type Sitting, type Topic } from "../topic.ts";
import { impart, remark, speak } from "../voice.ts";
import { betrayOthers, unburden } from "./themselves.ts";

const DC = 12;
const FIRST_HAND = -3;
const SHAKEN = { stress: 20, regard: -5 };
const WRONGED = { stress: 10, regard: -15 };

function saidBy({ game, past }: Sitting): Fact[] {
  return past.told.flatMap((id) => game.state.society.news[id]?.fact ?? []);
}

/**
 * What they have said that some evidence gainsays. Two tales of the old days may differ without anyone's lying, and
 * common talk is no evidence against a confidence.
 */
function gainsaid(game: Game, said: readonly Fact[], evidence: Fact): Fact | undefined {
  const isOpen = (fact: Fact) => defOf(game, fact).secrecy === "surface";
  const isAnswerable = (one: Fact) =>
    evidence.who !== undefined || one.who !== undefined && (isOpen(one) || !isOpen(evidence));
  return said.find((one) => isAnswerable(one) && contradict(game, one, evidence));
}

/** Whether their author has said how they answer to a fact. */
function isScripted({ game, person }: Sitting, { kind }: Fact): boolean {
  return hasGroups(game.content, "admit", person.id, kind) || hasGroups(game.content, "deny", person.id, kind);
}

/** Their author has written only denials of it, and none of those fits any longer. */
function hasLapsed({ game, person }: Sitting, { kind }: Fact): boolean {
  return hasGroups(game.content, "deny", person.id, kind) && !hasGroups(game.content, "admit", person.id, kind) &&
    fittingGroups(cueFor(game, person, "deny"), person.id, kind).length === 0;
}

function isGuilty(sitting: Sitting, evidence: Fact): boolean {
  const { game, person, past } = sitting;
  const belief = beliefOf(game, person.id, evidence);
  const said = gainsaid(game, saidBy(sitting), evidence);
  return evidence.who === person.id && belief !== undefined && !isHearsay(belief) ||
    said !== undefined && past.lied.includes(said.id);
}

function settle(sitting: Sitting, evidence: Fact, admits: boolean): void {
  const { game, person } = sitting;
  const guilty = isGuilty(sitting, evidence);
  const falsehood = guilty && !admits ? "lie" : undefined;
  speak(sitting, admits ? "admit" : "deny", { about: evidence.kind, confronted: true, falsehood });
  if (admits) {
    impart(sitting, evidence);
    betrayOthers(sitting);
  }
  stir(game, person, guilty || admits ? SHAKEN : WRONGED);
  if (admits) unburden(sitting);
}

/** There is no roll: they admit it once a line of theirs for that fits, and it can be put to them until then. */
function scripted(sitting: Sitting, evidence: Fact, id: string): Pick<Topic, "answer"> {
  const { game, person, past } = sitting;
  return {
    answer(): void {
      const admits = fittingGroups(cueFor(game, person, "admit"), person.id, evidence.kind).length > 0;
      if (admits) past.tried[id] = true;
      settle(sitting, evidence, admits);
      haveItOut(game, person, evidence);
    },
  };
}

function rolled(sitting: Sitting, { fact, belief }: Known): Pick<Topic, "attempt" | "answer"> {
  const { game, person } = sitting;
  const terms = [{ label: "You have it at first hand", value: isHearsay(belief) ? 0 : FIRST_HAND }];
  return {
    attempt: { approach: "press", base: DC, terms, stake: "Only the guilty can admit it, and the innocent resent it" },
    answer(roll): void {
      // A Friend keeps a secret until it has been had out, and this is the one attempt.
      haveItOut(game, person, fact);
      const [passed, guilty] = [roll(), isGuilty(sitting, fact)];
      settle(sitting, fact, passed && guilty && candour(game, person, fact) !== "shut");
      if (passed && !guilty) remark(sitting, "aside", "You watch them say it, and are sure that they believe it.");
    },
  };
}

export function confrontations(sitting: Sitting, known: readonly Known[]): Topic[] {
  const { game, person, past } = sitting;
  const said = saidBy(sitting);
  const { disproved } = disputesAmong(game, known);
  return known.filter(({ fact }) => !disproved.has(fact.id)).flatMap((one): Topic[] => {
    const { fact, belief } = one;
    if (belief.how === "invented" || past.told.includes(fact.id) && !isScripted(sitting, fact)) return [];
    const isAccusing = accuses(game, one, person.id);
    const isConfession = isAccusing && belief.how === "told" && belief.from === person.id;
    // The party has always been in on it, and they know that.
    const isShared = isAccusing && belief.how === "background" && !isScripted(sitting, fact);
    if (isConfession || isShared || hasLapsed(sitting, fact)) return [];
    if (!isAccusing && !isScripted(sitting, fact) && !gainsaid(game, said, fact)) return [];
    const id = `confront ${fact.id}`;
    const evidence = factText(game, fact, { roads: belief.roads });
    const matter = factTopic(game, fact, belief);
    const toTheirFace = matter.replaceAll(`${person.name}'s`, "your").replaceAll(person.name, "you");
    const prompt = `Confront: ${matter}`;
    // What is no matter of theirs is stated, since its heading alone would mean nothing to them.
    const isTheirs = toTheirFace !== matter || evidence.includes(person.name);
    const words = isTheirs ? `Tell me the truth about ${toTheirFace}.` : `${evidence} What do you say to that?`;
    const how = isScripted(sitting, fact) ? scripted(sitting, fact, id) : rolled(sitting, one);
    return [{ id, kind: "confront", prompt, words, evidence, rank: RANKS.confront, fact, ...how }];
  });
}
