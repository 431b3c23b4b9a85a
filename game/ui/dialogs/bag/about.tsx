/** What a thing is, and what it would do for the member. */
import type { VNode } from "preact";
import { previewEquip } from "@theriapolis/core";
import { describeFit, describeItem } from "../../../../core/rules/items/describe_item.ts";
import { slotsCleared } from "../../../../core/rules/items/equipment.ts";
import { type Slot, wearsOut } from "../../../../core/rules/items/item.ts";
import { SIZE_RULES } from "../../../../core/rules/size.ts";
import { capitalised, plural } from "../../../../core/rules/words.ts";
import { glossaryOf } from "../../../../core/rules/effects/casting.ts";
import { Glossary } from "../../parts/glossary.tsx";
import { Rule, Traits } from "../../parts/sheet.tsx";
import { Shift } from "../../parts/shift.tsx";
import { pounds } from "../../../words.ts";
import type { Rummage } from "./rummage.ts";
import { DOLL, type Filled } from "./spots.ts";
import { handWarnings, warningsOf } from "./warnings.ts";
import { RulesText } from "../../parts/rules_text.tsx";

interface Props {
  rummage: Rummage;
  spot: Filled;
}

function Warnings({ warnings }: { warnings: readonly [string, string][] }): VNode | null {
  if (warnings.length === 0) return null;
  return (
    <ul class="traits warnings" aria-label="Warnings">
      {warnings.map(([name, text]) => <Rule key={name} name={name}>{text}</Rule>)}
    </ul>
  );
}

function Comparison({ rummage, spot: { thing }, slot }: Props & { slot: Slot }): VNode {
  const { game } = rummage.session;
  const { id, belongings, character } = rummage.member.value;
  const from = belongings.includes(thing) ? thing.which : undefined;
  const { changes = [], after } = previewEquip(game, id, thing.piece, slot, from) ?? {};
  const cleared = slotsCleared(game.content, character?.equipment ?? {}, slot, thing.piece);
  const replaced = belongings.filter((other) => other !== thing && cleared.some((slot) => slot === other.which));
  const room = replaced.length > 0 ? `in place of ${replaced.map(({ name }) => name).join(" and ")}` : "now empty";
  return (
    <section class="versus" aria-label={`Comparison: ${DOLL[slot].name}`}>
      <small>
        <b>{DOLL[slot].name}</b>, {room}
      </small>
      {changes.map((change) => (
        <p key={change.label}>
          <span>{change.label}</span> <Shift change={change} />
        </p>
      ))}
      {changes.length === 0 && <p class="dim">Armour, speed and attacks stay as they are.</p>}
      {after && (slot === "main_hand" || slot === "off_hand") && <Warnings warnings={handWarnings(after)} />}
    </section>
  );
}

function Facts({ rummage, spot: { thing: { item, piece, count, fits, ...thing } } }: Props): VNode {
  const each = count > 1 ? " each" : "";
  const needed = SIZE_RULES[SIZE_RULES[rummage.member.value.sheet.size].wears].name;
  const facts = [
    ["Size", `${describeFit(item, piece) ?? "Any"}${fits ? "" : `, not ${needed}`}`],
    ["Condition", capitalised(piece.condition ?? (item.rare && !wearsOut(item) ? "never wears" : "sound"))],
    ["Weight", pounds(thing.pounds) + each],
    ["Worth", plural(item.cost_fang, "fang") + each],
  ];
  return (
    <dl class="particulars">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function About({ rummage, spot }: Props): VNode {
  const { wording } = rummage;
  const { item, slots } = spot.thing;
  const rules = describeItem(wording, item);
  const warnings = warningsOf(wording, rummage.member.value, spot.thing);
  return (
    <div class="about" tabIndex={0}>
      {rules && (
        <p>
          <RulesText>{capitalised(rules)}</RulesText>
        </p>
      )}
      <Glossary glosses={glossaryOf("effects" in item ? item.effects : "on_hit" in item ? item.on_hit : [], wording)} />
      <Warnings warnings={warnings} />
      {slots.map((slot) => slot !== spot.slot && <Comparison key={slot} rummage={rummage} spot={spot} slot={slot} />)}
      {item.traits.length > 0 && <Traits content={wording} traits={item.traits} />}
      <Facts rummage={rummage} spot={spot} />
      {item.description && <p class="flavour">{item.description}</p>}
    </div>
  );
}
