/** A creature's main numbers, each with its sum behind it. */
import type { ComponentChildren, VNode } from "preact";
import type { Card } from "@theriapolis/core";
import { signed } from "../../../core/math/dice.ts";
import { ABILITIES, ABILITY_NAMES, abilityModifier } from "../../../core/rules/abilities.ts";
import type { Sheet } from "../../../core/rules/sheet.ts";
import { plural } from "../../../core/rules/words.ts";
import { Explained, type Sum } from "./explained.tsx";

interface Props {
  name: string;
  value: string | number;
  /** Small print that follows the value, as it is to be read out. */
  unit?: string;
  sum: Sum;
}

export function Figure({ name, value, unit = "", sum }: Props): VNode {
  return (
    <Explained sum={sum}>
      <span class="caption">{name}</span>
      <b>
        {value}
        {unit && <small>{unit}</small>}
      </b>
    </Explained>
  );
}

/** Health, armour, speed and initiative, and then any more. */
export function Vitals({ card, children }: { card: Card; children?: ComponentChildren }): VNode {
  const { hp, ac, speedTiles: { total: tiles, terms: strides }, initiative, sheet: { maxHp, particulars } } = card;
  const health = particulars?.maxHp.terms ?? [{ label: "Base", value: maxHp }];
  return (
    <div class="figures">
      <Figure name="Health" value={hp} unit={`/${maxHp}`} sum={{ title: "Health", total: `${maxHp}`, terms: health }} />
      <Figure
        name="Armour"
        value={ac.total}
        sum={{ title: "Armour class", total: `${ac.total}`, terms: ac.terms, note: "An attack must reach it to hit." }}
      />
      <Figure
        name="Speed"
        value={tiles}
        unit={tiles === 1 ? " tile" : " tiles"}
        sum={{ title: "Speed", total: plural(tiles, "tile"), terms: strides, note: "Moved in each turn of a fight." }}
      />
      <Figure
        name="Initiative"
        value={signed(initiative.bonus.total)}
        sum={{
          title: "Initiative",
          total: signed(initiative.bonus.total),
          terms: initiative.bonus.terms,
          edge: initiative.edge,
          note: "Added to a d20 for the order of turns.",
        }}
      />
      {children}
    </div>
  );
}

export function PowerDc({ card: { powerDc: { total, terms } } }: { card: Card }): VNode {
  const note = "A save against a power must reach it.";
  return <Figure name="Power DC" value={total} sum={{ title: "Power DC", total: `${total}`, terms, note }} />;
}

export function AbilityScores({ sheet: { scores, particulars } }: { sheet: Sheet }): VNode {
  return (
    <div class="figures abilities">
      {ABILITIES.map((ability) => {
        const score = scores[ability];
        const modifier = signed(abilityModifier(score));
        const sum = {
          title: ABILITY_NAMES[ability],
          total: `${score}`,
          terms: particulars?.scores[ability].terms ?? [{ label: "Base", value: score }],
          note: `Its modifier is ${modifier}: half its distance from 10, rounded down.`,
        };
        return <Figure key={ability} name={ability} value={score} unit={` ${modifier}`} sum={sum} />;
      })}
    </div>
  );
}
