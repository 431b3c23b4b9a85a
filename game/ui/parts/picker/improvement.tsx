import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { signed } from "../../../../core/math/dice.ts";
import { entry } from "../../../../core/math/table.ts";
import { ABILITIES, ABILITY_NAMES, abilityModifier } from "../../../../core/rules/abilities.ts";
import type { TalentDef } from "../../../../core/rules/character/definitions.ts";
import { type LevelOffer, POINTS_PER_IMPROVEMENT } from "../../../../core/rules/character/levelling.ts";
import { MAX_SCORE } from "../../../../core/rules/character/score_sums.ts";
import { Icon } from "../icon.tsx";
import { ABILITY_LOOKS } from "./ability_looks.ts";
import { Rules } from "./boon_list.tsx";
import { boonsOf } from "./boons.ts";
import type { PickerProps } from "./level_picker.tsx";
import { Option, Options, Section } from "./option.tsx";

type Props = PickerProps & NonNullable<LevelOffer["improvement"]>;

function Points({ content, classId, scores, picks, onChange }: Props): VNode {
  const { raise = [] } = picks;
  const { primary_ability } = entry(content.classes, classId);
  return (
    <div class="raises">
      {ABILITIES.map((ability) => {
        const name = ABILITY_NAMES[ability];
        const score = scores[ability] + raise.filter((one) => one === ability).length;
        const isRaised = score > scores[ability];
        const canRise = raise.length < POINTS_PER_IMPROVEMENT && score < MAX_SCORE;
        return (
          <div key={ability} data-raised={isRaised} style={{ "--tint": ABILITY_LOOKS[ability].colour }}>
            <span class={primary_ability.includes(ability) ? "notable" : undefined}>
              <Icon name={ABILITY_LOOKS[ability].icon} /> {name}
            </span>
            <p aria-live="polite">
              <b>{score}</b> {signed(abilityModifier(score))}
            </p>
            <button
              type="button"
              aria-label={`Lower ${name}`}
              aria-disabled={!isRaised}
              onClick={() => isRaised && onChange({ ...picks, raise: raise.toSpliced(raise.indexOf(ability), 1) })}
            >
              −
            </button>
            <button
              type="button"
              aria-label={`Raise ${name}`}
              aria-disabled={!canRise}
              onClick={() => canRise && onChange({ ...picks, raise: [...raise, ability] })}
            >
              +
            </button>
          </div>
        );
      })}
    </div>
  );
}

function Talents({ content, classId, talents, picks, onChange }: Props): VNode {
  const isSuited = ({ suits }: TalentDef) => suits.includes(classId);
  return (
    <Options label="Talent">
      {talents.toSorted((a, b) => Number(isSuited(b)) - Number(isSuited(a))).map((talent) => (
        <Option
          key={talent.id}
          name={talent.name}
          icon={talent.icon}
          fit={isSuited(talent) && "Suits you"}
          chosen={talent.id === picks.talent}
          onPick={() => onChange({ ...picks, talent: talent.id })}
        >
          <Rules boons={boonsOf(content, [talent])} title={talent.name} />
        </Option>
      ))}
    </Options>
  );
}

/** Ability points, or a talent in their place. */
export function Improvement(props: Props): VNode {
  const { talents, picks, onChange } = props;
  const browsing = useSignal(false);
  const points = picks.raise?.length ?? 0;
  const isTalent = picks.talent !== undefined || browsing.value && points === 0;
  function turnTo(talent: boolean): void {
    browsing.value = talent;
    onChange({ ...picks, raise: undefined, talent: undefined });
  }
  return (
    <Section title="Improvement" made={picks.talent ? 1 : points} of={isTalent ? 1 : POINTS_PER_IMPROVEMENT}>
      {talents.length > 0 && (
        <Options label="Improvement" class="pills">
          <Option name="Ability points" icon="muscle-up" chosen={!isTalent} onPick={() => turnTo(false)} />
          <Option name="A talent" icon="laurels" chosen={isTalent} onPick={() => turnTo(true)} />
        </Options>
      )}
      {isTalent ? <Talents {...props} /> : <Points {...props} />}
    </Section>
  );
}
