import type { VNode } from "preact";
import type { Content, Gambit, MemberView } from "@theriapolis/core";
import { GAMBIT_ACTIONS, GAMBIT_SUBJECTS, GAMBIT_TARGETS, MAX_GAMBITS } from "../../../core/rules/ai/gambit.ts";
import { ChoiceList, entriesOf } from "../parts/choice_list.tsx";

interface Props {
  content: Content;
  member: MemberView;
  onChange: (gambits: readonly Gambit[]) => void;
}

type Deed = Pick<Gambit, "action" | "using">;

function keyOf({ action, using = "" }: Deed): string {
  return `${action}/${using}`;
}

/** The general actions, and then each power and item by name. One that a gambit already names stays on the list. */
function deedsOf(
  content: Content,
  { powers, belongings, tactics }: MemberView,
): Map<string, { deed: Deed; name: string }> {
  const common = [...content.powers.values()].filter(({ universal, target }) => universal && target !== "fixture");
  const deeds: Deed[] = [
    ...entriesOf(GAMBIT_ACTIONS).filter(([action]) => action !== "power" && action !== "item").map(([action]) => ({
      action,
    })),
    ...[...powers, ...common].map(({ id }) => ({ action: "power", using: id } as const)),
    ...belongings.filter(({ item }) => item.kind === "consumable").map((
      { item },
    ) => ({ action: "item", using: item.id } as const)),
    ...tactics.gambits.map(({ action, using }) => ({ action, using })),
  ];
  const nameOf = ({ action, using }: Deed) =>
    using === undefined
      ? GAMBIT_ACTIONS[action]
      : (action === "power" ? content.powers : content.items).get(using)?.name ?? "Lost";
  return new Map(deeds.map((deed) => [keyOf(deed), { deed, name: nameOf(deed) }]));
}

export function GambitEditor({ content, member, onChange }: Props): VNode {
  const { gambits } = member.tactics;
  const deeds = deedsOf(content, member);
  const conditions = [...content.gambit_conditions.values()].map(({ id, name }) => [id, name] as const);
  const presets = [...content.gambit_sets.values()];
  const fresh: Gambit = { subject: "foe", condition: conditions[0]?.[0] ?? "", action: "attack", target: "subject" };
  function row(gambit: Gambit, index: number): VNode {
    const rank = index + 1;
    const edit = (change: Partial<Gambit>) => onChange(gambits.with(index, { ...gambit, ...change }));
    const swap = (other: number) => gambits[other] && onChange(gambits.with(index, gambits[other]).with(other, gambit));
    return (
      <li key={index}>
        <b>{rank}</b>
        <ChoiceList
          label={`Subject ${rank}`}
          options={entriesOf(GAMBIT_SUBJECTS)}
          value={gambit.subject}
          onChoose={(subject) => edit({ subject })}
        />
        <ChoiceList
          label={`Condition ${rank}`}
          options={conditions}
          value={gambit.condition}
          onChoose={(condition) => edit({ condition })}
        />
        <ChoiceList
          label={`Action ${rank}`}
          options={[...deeds].map(([key, { name }]) => [key, name])}
          value={keyOf(gambit)}
          onChoose={(key) => edit({ using: undefined, ...deeds.get(key)?.deed })}
        />
        <ChoiceList
          label={`Target ${rank}`}
          options={entriesOf(GAMBIT_TARGETS)}
          value={gambit.target}
          onChoose={(target) => edit({ target })}
        />
        <span>
          <button
            type="button"
            aria-label={`Raise ${rank}`}
            aria-disabled={index === 0}
            onClick={() => swap(index - 1)}
          >
            ↑
          </button>
          <button
            type="button"
            aria-label={`Lower ${rank}`}
            aria-disabled={rank === gambits.length}
            onClick={() => swap(index + 1)}
          >
            ↓
          </button>
          <button type="button" aria-label={`Remove ${rank}`} onClick={() => onChange(gambits.toSpliced(index, 1))}>
            ×
          </button>
        </span>
      </li>
    );
  }
  return (
    <section class="gambits" aria-label="Gambits">
      <p class="dim">
        The first gambit that applies, and would do some good, is followed. Then the list is read again.
      </p>
      <ol>
        <li class="dim" aria-hidden="true">
          <b />
          {["If", "is", "then", "on"].map((word) => <span key={word}>{word}</span>)}
        </li>
        {gambits.map(row)}
      </ol>
      <div class="buttons">
        <button type="button" disabled={gambits.length >= MAX_GAMBITS} onClick={() => onChange([...gambits, fresh])}>
          Add a gambit ({gambits.length}/{MAX_GAMBITS})
        </button>
        <ChoiceList
          label="Preset"
          options={[["", "Replace with a preset…"], ...presets.map(({ id, name }) => [id, name] as const)]}
          value=""
          onChoose={(id) => onChange(content.gambit_sets.get(id)?.gambits ?? gambits)}
        />
      </div>
    </section>
  );
}
