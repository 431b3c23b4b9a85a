import type { VNode } from "preact";
import { Icon } from "../icon.tsx";
import type { Boon } from "./boons.ts";

export function Glosses({ glosses = [] }: Pick<Boon, "glosses">): VNode {
  return <>{glosses.map((gloss) => <small key={gloss} class="gloss">{gloss}</small>)}</>;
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
            {terms && <small>{terms}</small>}
            <p>{text}</p>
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
          {text}
          <Glosses glosses={glosses} />
        </li>
      ))}
    </ul>
  );
}
