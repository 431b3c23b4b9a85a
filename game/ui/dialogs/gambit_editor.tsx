import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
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
  // It goes first, since a list ends in a gambit that always applies.
  const fresh: Gambit = { subject: "foe", condition: conditions[0]?.[0] ?? "", action: "attack", target: "subject" };
  const isFull = gambits.length >= MAX_GAMBITS;
  const preset = useSignal("");
  const replacement = content.gambit_sets.get(preset.value);
  const editor = useRef<HTMLElement>(null);
  const focusOn = (selector: string) => editor.current?.querySelector<HTMLElement>(selector)?.focus();
  function row(gambit: Gambit, index: number): VNode {
    const rank = index + 1;
    const edit = (change: Partial<Gambit>) => onChange(gambits.with(index, { ...gambit, ...change }));
    /** The focus goes with the gambit, so that another press moves it further. */
    function swap(other: number, verb: string): void {
      if (!gambits[other]) return;
      focusOn(`[aria-label="${verb} ${other + 1}"]`);
      onChange(gambits.with(index, gambits[other]).with(other, gambit));
    }
    function remove(): void {
      if (rank === gambits.length) focusOn(".buttons button");
      onChange(gambits.toSpliced(index, 1));
    }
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
            onClick={() => swap(index - 1, "Raise")}
          >
            ↑
          </button>
          <button
            type="button"
            aria-label={`Lower ${rank}`}
            aria-disabled={rank === gambits.length}
            onClick={() => swap(index + 1, "Lower")}
          >
            ↓
          </button>
          <button type="button" aria-label={`Remove ${rank}`} onClick={remove}>
            ×
          </button>
        </span>
      </li>
    );
  }
  return (
    <section ref={editor} class="gambits" aria-label="Gambits">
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
        <button type="button" aria-disabled={isFull} onClick={() => isFull || onChange([fresh, ...gambits])}>
          Add a gambit ({gambits.length}/{MAX_GAMBITS})
        </button>
        <ChoiceList
          label="Preset"
          options={[["", "Choose a preset…"], ...presets.map(({ id, name }) => [id, name] as const)]}
          value={preset.value}
          onChoose={(id) => preset.value = id}
        />
        <button type="button" aria-disabled={!replacement} onClick={() => replacement && onChange(replacement.gambits)}>
          Replace all with it
        </button>
      </div>
    </section>
  );
}
