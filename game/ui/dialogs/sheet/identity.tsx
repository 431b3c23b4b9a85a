import type { VNode } from "preact";
import type { MemberView } from "@theriapolis/core";
import { entry } from "../../../../core/math/table.ts";
import { subclassOf } from "../../../../core/rules/character/character.ts";
import { xpForLevel } from "../../../../core/rules/character/levels.ts";
import type { Wording } from "../../../../core/rules/effects/wording.ts";
import type { Training } from "../../../../core/rules/items/item.ts";
import { SIZE_RULES } from "../../../../core/rules/size.ts";
import { capitalised, spoken } from "../../../../core/rules/words.ts";
import { wayToLevel } from "../../../words.ts";
import { Portrait } from "../../parts/icon.tsx";
import { Meter } from "../../parts/meter.tsx";

interface Props {
  content: Wording;
  member: MemberView;
}

const ARMS: readonly Training[] = ["simple", "martial", "natural"];

function progress({ xp, nextLevelXp, hasEarnedLevel, levelsDue }: MemberView): string {
  if (nextLevelXp === undefined) return "The highest level";
  return hasEarnedLevel ? wayToLevel(levelsDue) : `${(nextLevelXp - xp).toLocaleString("en")} to the next level`;
}

export function Identity({ member }: Pick<Props, "member">): VNode {
  const { name, xp, nextLevelXp, sheet: { look, level, title } } = member;
  const floor = xpForLevel(level);
  return (
    <header class="identity">
      <Portrait look={look} />
      <div>
        <h3>{name}</h3>
        <p>Level {level} {title}</p>
        <Meter label="Experience" share={nextLevelXp ? Math.max(0, xp - floor) / (nextLevelXp - floor) : 1} />
        <small>{xp.toLocaleString("en")} XP · {progress(member)}</small>
      </div>
    </header>
  );
}

/** Where a character comes from, and what it has been taught. */
export function Upbringing({ content, member: { character, sheet } }: Props): VNode | null {
  if (!character || !sheet.particulars) return null;
  const { hybrid, background, origin } = character;
  const species = entry(content.species, character.species);
  const subclass = subclassOf(character);
  const listed = (words: readonly string[]) => words.map((word) => capitalised(spoken(word))).join(", ") || "None";
  const facts = {
    Species: `${species.name} (${entry(content.clades, species.clade_id).name}), ${SIZE_RULES[sheet.size].name}`,
    Hybrid: hybrid && `Half ${entry(content.clades, hybrid).name}`,
    Subclass: subclass && entry(content.subclasses, subclass).name,
    Background: background && entry(content.backgrounds, background).name,
    Origin: origin && entry(content.origins, origin).name,
    Weapons: listed(sheet.trainings.filter((training) => ARMS.includes(training))),
    Armour: listed(sheet.trainings.filter((training) => !ARMS.includes(training))),
    Tools: listed([...new Set(sheet.particulars.tools)].map((id) => entry(content.items, id).name)),
    Languages: listed(sheet.particulars.languages),
  };
  return (
    <dl class="upbringing">
      {Object.entries(facts).map(([name, value]) =>
        value && (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        )
      )}
    </dl>
  );
}
