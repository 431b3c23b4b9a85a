/** The parts of the page that tells of a clade, a class or a past. */
import type { ComponentChildren, VNode } from "preact";
import type { Content } from "@theriapolis/core";
import { entry } from "../../../../core/math/table.ts";
import type { ItemCount } from "../../../../core/rules/character/definitions.ts";
import type { Look } from "../../../../core/rules/content.ts";
import { Icon, Portrait } from "../../parts/icon.tsx";
import { RulesText } from "../../parts/rules_text.tsx";

interface Glimpsed {
  readonly name: string;
  readonly icon: string;
  readonly colour?: string;
  readonly description?: string;
}

interface PageProps {
  subject: { readonly name: string; readonly description: string };
  look: Look;
  children: ComponentChildren;
}

export function Page({ subject, look, children }: PageProps): VNode {
  return (
    <article
      class="page panel"
      key={subject.name}
      aria-label={subject.name}
      tabIndex={0}
      style={{ "--tint": look.colour }}
    >
      <Icon name={look.icon} />
      <header>
        <Portrait look={look} />
        <div>
          <h2>{subject.name}</h2>
          <p>{subject.description}</p>
        </div>
      </header>
      {children}
    </article>
  );
}

/** A fact with nothing to list is left out. */
export function Facts({ facts }: { facts: Readonly<Record<string, readonly string[]>> }): VNode {
  return (
    <dl class="particulars">
      {Object.entries(facts).filter(([, values]) => values.length > 0).map(([label, values]) => (
        <div key={label}>
          <dt>
            <RulesText>{label}</RulesText>
          </dt>
          <dd>
            <RulesText>{values.join(", ")}</RulesText>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Kit({ content, kit }: { content: Content; kit: readonly ItemCount[] }): VNode {
  return (
    <span class="chips">
      {kit.map(({ item, count }) => {
        const { icon, name } = entry(content.items, item);
        return (
          <span key={item}>
            <Icon name={icon} /> {name}
            {count > 1 && ` ×${count}`}
          </span>
        );
      })}
    </span>
  );
}

/** Things with a name and a line of lore, such as the folk of a clade. */
export function Glimpses({ things }: { things: readonly Glimpsed[] }): VNode {
  return (
    <ul class="glimpses">
      {things.map(({ name, icon, colour, description }) => (
        <li key={name}>
          {colour ? <Portrait look={{ icon, colour }} /> : <Icon name={icon} />}
          <span>
            <b>{name}</b>
            <small>{description}</small>
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Prompt({ question, children }: { question: string; children: ComponentChildren }): VNode {
  return (
    <header class="question">
      <h2>{question}</h2>
      <p class="dim">{children}</p>
    </header>
  );
}
