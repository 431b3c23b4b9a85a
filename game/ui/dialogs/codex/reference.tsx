import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Article, referenceOf } from "@theriapolis/core";
import type { Session } from "../../../session/session.ts";
import { Icon } from "../../parts/icon.tsx";
import { type Entry, Spread } from "./spread.tsx";
import { RulesText } from "../../parts/rules_text.tsx";

function entryOf({ id, section, name, icon, description, passages }: Article): Entry {
  return {
    key: `${section} ${id}`,
    name,
    heading: section,
    mark: <Icon name={icon} />,
    words: passages.map(({ name = "", text }) => `${name} ${text}`).join(" "),
    leaf: () => (
      <>
        <p class="kicker">{section}</p>
        <h3>
          <Icon name={icon} /> {name}
        </h3>
        {description && <i>{description}</i>}
        {passages.map(({ name: heading, text }) => (
          <p key={`${heading} ${text}`} class="passage">
            {heading && <b>{heading}.</b>} <RulesText about={name}>{text}</RulesText>
          </p>
        ))}
      </>
    ),
  };
}

export function ReferencePage({ session: { game: { content } } }: { session: Session }): VNode {
  const entries = useMemo(() => referenceOf(content).map(entryOf), [content]);
  return <Spread label="Search the rules" entries={entries} />;
}
