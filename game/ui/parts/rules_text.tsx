/** Rules text, whose rule words say what they mean when they are pointed at, focused or tapped. */
import { type Context, createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Content } from "@theriapolis/core";
import { capitalised } from "../../../core/rules/words.ts";
import { meaningsIn, type Reading, type RuleWord, runsOf } from "../lexicon.ts";
import { Popover, usePopover } from "./popover.tsx";

/** The content whose words are explained. */
export const Rulebook: Context<Content | undefined> = createContext<Content | undefined>(undefined);

/** Whether Tab stops at rule words. In a list of cards it does so only on the chosen ones, or it would never get by. */
export const WordsTakeTab: Context<boolean> = createContext(true);

function Word({ word: { name, source, meaning }, text }: { word: RuleWord; text: string }): VNode {
  const hook = usePopover();
  const id = hook["aria-describedby"];
  return (
    <span
      class="explained rule-word"
      role="term"
      tabIndex={useContext(WordsTakeTab) ? 0 : -1}
      {...hook}
    >
      {text}
      {id && (
        <Popover id={id}>
          <h3>{name}</h3>
          <p>{capitalised(meaning())}</p>
          <small>Codex: {source}</small>
        </Popover>
      )}
    </span>
  );
}

export function RulesText({ children: text, ...reading }: Reading & { children: string }): VNode {
  const content = useContext(Rulebook);
  const runs = content ? runsOf(content, text, reading) : [{ text }];
  return <>{runs.map(({ text, word }) => word ? <Word key={word.name} word={word} text={text} /> : text)}</>;
}

export function useMeanings(): (text: string) => string[] {
  const content = useContext(Rulebook);
  return (text) => content ? meaningsIn(content, text) : [];
}
