import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ConversationView } from "@theriapolis/core";
import { capitalised } from "../../../../core/rules/words.ts";
import { isAtLeast, type Trust, TRUSTS } from "../../../../core/society/people/person.ts";
import { Icon, Portrait } from "../../parts/icon.tsx";
import { SMELLS } from "../../../words.ts";

const TRUST_WORDS: Readonly<Record<Trust, string>> = {
  surface: "Small talk only",
  real: "Trusts you a little",
  secret: "Confides in you",
};

export function Speaker({ talk: { title, look, mood, trust, tells } }: { talk: ConversationView }): VNode {
  return (
    <aside class="speaker">
      <Portrait look={look} side="neutral" />
      <p>
        {title}
        <b class="mood" data-mood={mood}>{capitalised(mood)}</b>
      </p>
      <p class="trust" title="How far they trust you">
        {TRUSTS.map((tier) => <i key={tier} class={isAtLeast(trust, tier) ? "won" : ""} />)}
        <small>{TRUST_WORDS[trust]}</small>
      </p>
      <ul aria-label="Tells">{tells.map((tell) => <li key={tell}>{tell}</li>)}</ul>
    </aside>
  );
}

/** The last exchange is in full light, and those before it are dimmed. */
export function Transcript({ talk: { transcript } }: { talk: ConversationView }): VNode {
  const list = useRef<HTMLDivElement>(null);
  const latest = Math.max(0, transcript.findLastIndex(({ by }) => by === "party"));
  // A long answer is read from its beginning. The dialog round it opens after this effect, and nothing scrolls till then.
  useLayoutEffect(() => {
    queueMicrotask(() => list.current?.querySelector(".latest")?.scrollIntoView({ block: "start" }));
  }, [transcript]);
  return (
    <div ref={list} class="transcript" role="region" aria-label="Transcript" tabIndex={0}>
      {transcript.map(({ by, text, smells }, index) => (
        <p key={`${index} ${text}`} class={index >= latest ? `${by} latest` : by}>
          {by === "learnt" && <Icon name="quill-ink" />}
          {by === "them" ? `“${text}”` : text}
          {smells && (
            <small class="bad">
              <Icon name="nose-side" /> {SMELLS[smells]}
            </small>
          )}
        </p>
      ))}
    </div>
  );
}
