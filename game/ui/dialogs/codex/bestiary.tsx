import type { VNode } from "preact";
import type { Beast, Codex } from "@theriapolis/core";
import { formatDice } from "../../../../core/math/dice.ts";
import { challengeOf, formatChallenge } from "../../../../core/rules/challenge.ts";
import { SIZE_RULES } from "../../../../core/rules/size.ts";
import { capitalised } from "../../../../core/rules/words.ts";
import { Portrait } from "../../parts/icon.tsx";
import { Spread } from "./spread.tsx";

const TAKES: Readonly<Record<Beast["damage"][number]["takes"], string>> = {
  weak: "Weak ×2",
  resistant: "Resists ×½",
  immune: "Immune",
  plain: "As usual",
  untried: "?",
};

function BeastLeaf({ beast: { template, slain, haunts, drops, damage } }: { beast: Beast }): VNode {
  const { name, description, boss, size, hp, ac, xp_award, attacks } = template;
  const facts = {
    Health: `${hp} HP, AC ${ac}`,
    Attacks: attacks.map(({ name, damage, type }) => `${name} ${formatDice(damage)} ${type}`).join(", ") || "None",
    ...haunts.length > 0 && { Habitat: haunts.join(", ") },
    "May drop": drops ? drops.join(", ") || "Nothing" : "Slay one to learn",
    Slain: slain,
  };
  return (
    <>
      <header>
        <Portrait look={template} side="hostile" />
        <div>
          <p class="kicker">{SIZE_RULES[size].name} · CR {formatChallenge(challengeOf(xp_award))}{boss && " · Boss"}</p>
          <h3>{name}</h3>
          <i>{description}</i>
        </div>
      </header>
      <dl>
        {Object.entries(facts).map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <h4>What you have seen it take</h4>
      <ul class="defences">
        {damage.map(({ type, takes }) => (
          <li key={type} data-takes={takes}>
            {capitalised(type)} <b>{TAKES[takes]}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

export function BestiaryPage({ codex: { beasts } }: { codex: Codex }): VNode {
  const entries = beasts.toSorted((a, b) => a.template.name.localeCompare(b.template.name)).map((beast) => ({
    key: beast.template.id,
    name: beast.template.name,
    mark: <Portrait look={beast.template} side="hostile" />,
    words: beast.damage.flatMap(({ type, takes }) => takes === "untried" ? [] : [`${takes} ${type}`]).join(" "),
    leaf: () => <BeastLeaf beast={beast} />,
  }));
  return <Spread label="Search the bestiary" entries={entries} />;
}
