import type { VNode } from "preact";
import { signed, sum } from "../../../../core/math/dice.ts";
import { entry } from "../../../../core/math/table.ts";
import { ABILITIES, type Ability, ABILITY_NAMES, abilityModifier } from "../../../../core/rules/abilities.ts";
import {
  POINT_BUDGET,
  POINT_COSTS,
  pointsLeft,
  poolOf,
  throwsFor,
} from "../../../../core/rules/character/ability_scores.ts";
import { entriesOf } from "../../parts/choice_list.tsx";
import { Icon, Portrait } from "../../parts/icon.tsx";
import { ABILITY_LOOKS } from "../../parts/picker/ability_looks.ts";
import { Option, Options } from "../../parts/picker/option.tsx";
import { type Method, rankingOf, withBought, withPlace, withSuitedScores } from "./draft.ts";
import type { StepProps } from "./step.ts";
import { Throw } from "./throw.tsx";

export const METHOD_NAMES: Readonly<Record<Method, string>> = {
  array: "Standard array",
  point_buy: "Point buy",
  roll: "Roll 4d6",
};

const METHOD_TERMS: Readonly<Record<Method, string>> = {
  array: "Six set scores to give out",
  point_buy: `${POINT_BUDGET} points to spend`,
  roll: "The best three dice, six times",
};

const ABILITY_USES: Readonly<Record<Ability, string>> = {
  STR: "Heavy blows, teeth and loads",
  DEX: "Armour, initiative and bows",
  CON: "Health and endurance",
  INT: "Devices and learning",
  WIS: "Noticing and first aid",
  CHA: "Voice, authority and parley",
};

/** For a class whose weapons use its primary ability. */
const USES_BESIDE_WEAPONS: Readonly<Record<Ability, string>> = {
  ...ABILITY_USES,
  STR: "Heavy armour and loads",
  DEX: "Armour and initiative",
};

/** What stands over the columns of scores: their prices, or the dice that made them. */
function Heads({ draft, choices, revise, newRollKey }: StepProps): VNode {
  const left = pointsLeft(choices.scores);
  const kept = (dice: number[]) => sum(dice.slice(0, -1));
  const [lead, columns] = {
    array: () => [<small key="lead">Picking a score swaps it.</small>, <small key="base">Base</small>],
    point_buy: () => [
      <p key="lead" class={left < 0 ? "points bad" : "points"} role="status">
        <b>{left}</b> of {POINT_BUDGET} points left
      </p>,
      [...POINT_COSTS].map(([score, cost]) => <small key={score}>{cost} pt</small>),
    ],
    roll: () => [
      <button type="button" key="lead" onClick={() => revise({ ...draft, rollKey: newRollKey() })}>
        <Icon name="anticlockwise-rotation" /> Reroll
      </button>,
      throwsFor(draft.rollKey).sort((a, b) => kept(b) - kept(a))
        .map((dice, place) => <Throw key={`${draft.rollKey} ${place}`} dice={dice} />),
    ],
  }[draft.method]();
  return (
    <div class="score heads">
      <div>{lead}</div>
      <div class="pool">{columns}</div>
      <small>Bonuses</small>
      <small>Score</small>
    </div>
  );
}

function Pool({ ability, content, draft, choices, revise }: StepProps & { ability: Ability }): VNode {
  const isBought = draft.method === "point_buy";
  const held = rankingOf(content, draft).indexOf(ability);
  return (
    <Options label={ABILITY_NAMES[ability]} class="pool">
      {(isBought ? [...POINT_COSTS.keys()] : poolOf(choices.scoring)).map((score, place) => (
        <Option
          key={place}
          name={String(score)}
          chosen={isBought ? score === choices.scores[ability] : place === held}
          onPick={() =>
            revise(isBought ? withBought(content, draft, ability, score) : withPlace(content, draft, ability, place))}
        />
      ))}
    </Options>
  );
}

function Score(props: StepProps & { ability: Ability }): VNode {
  const { ability, content, draft, hero: { sheet } } = props;
  const [, ...bonuses] = sheet.particulars?.scores[ability].terms ?? [];
  const { primary_ability, attacks_with_primary } = entry(content.classes, draft.class);
  const isPrimary = primary_ability.includes(ability);
  const armedUse = isPrimary ? "Every weapon and power" : USES_BESIDE_WEAPONS[ability];
  return (
    <div class="score">
      <div class="ability">
        <Portrait look={ABILITY_LOOKS[ability]} />
        <span>
          <b>{ABILITY_NAMES[ability]}</b> {isPrimary && <span class="fit">Primary</span>}
          <small>{attacks_with_primary ? armedUse : ABILITY_USES[ability]}</small>
        </span>
      </div>
      <Pool {...props} />
      <div class="bonuses">
        {bonuses.map(({ label, value }) => (
          <small key={label}>
            <b class={value > 0 ? "good" : "bad"}>{signed(value)}</b> {label}
          </small>
        ))}
      </div>
      <p class="result">
        <b>{sheet.scores[ability]}</b> {signed(abilityModifier(sheet.scores[ability]))}
      </p>
    </div>
  );
}

export function ScoresStep(props: StepProps): VNode {
  const { draft, revise } = props;
  return (
    <div class="spread showcase">
      <h2 class="unseen">Ability scores</h2>
      <div class="methods">
        <Options label="Method">
          {entriesOf(METHOD_NAMES).map(([method, name]) => (
            <Option
              key={method}
              name={name}
              terms={METHOD_TERMS[method]}
              chosen={method === draft.method}
              onPick={() => revise({ ...draft, method })}
            />
          ))}
        </Options>
        <button type="button" onClick={() => revise(withSuitedScores(draft))}>Suit my class</button>
      </div>
      <div class="scores panel">
        <Heads {...props} />
        {ABILITIES.map((ability) => <Score key={ability} ability={ability} {...props} />)}
      </div>
    </div>
  );
}
