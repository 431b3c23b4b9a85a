import type { VNode } from "preact";
import { Glossary } from "../glossary.tsx";
import { Icon } from "../icon.tsx";
import type { Boon } from "./boons.ts";
import { RulesText } from "../rules_text.tsx";

export function Glosses({ glosses = [] }: Pick<Boon, "glosses">): VNode {
  return <Glossary glosses={glosses} class="gloss" />;
}

/** A tile for each. `grand` ones are large, and have room for their lore. */
export function BoonList({ boons, grand }: { boons: readonly Boon[]; grand?: boolean }): VNode {
  return (
    <ul class={grand ? "boons grand" : "boons"}>
      {boons.map(({ key, kind, name, icon, terms, text, glosses, lore }) => (
        <li key={key} data-kind={kind}>
          <Icon name={icon} />
          <div>
            <b>{name}</b>
            {terms && (
              <small>
                <RulesText>{terms}</RulesText>
              </small>
            )}
            <p>
              <RulesText>{text}</RulesText>
            </p>
            <Glosses glosses={glosses} />
            {grand && lore && <p class="dim">{lore}</p>}
          </div>
        </li>
      ))}
    </ul>
  );
}

/** A line for each, to go inside a card. A name that is the card's own `title` is not said again. */
export function Rules({ boons, title }: { boons: readonly Boon[]; title?: string }): VNode {
  return (
    <ul class="rules">
      {boons.map(({ key, kind, name, terms, text, glosses }) => (
        <li key={key} data-kind={kind}>
          {name !== title && <b>{`${name}. `}</b>}
          {terms && <span class="dim">{`${terms}. `}</span>}
          <RulesText>{text}</RulesText>
          <Glosses glosses={glosses} />
        </li>
      ))}
    </ul>
  );
}
