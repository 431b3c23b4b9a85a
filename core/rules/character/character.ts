import type { Ability, Scores } from "../abilities.ts";
import type { Equipment } from "../items/equipment.ts";
import type { Skill } from "../skills.ts";

/** What is decided on reaching a level. Each part is there only at a level that offers it. */
export interface LevelChoices {
  readonly subclass?: string;
  /** One point each; the same ability may be named twice. */
  readonly raise?: readonly Ability[];
  /** In place of `raise`. */
  readonly talent?: string;
  readonly powers?: readonly string[];
  /** For each feature that is a choice, the option taken. */
  readonly options?: Readonly<Record<string, string>>;
}

export interface LevelTaken extends LevelChoices {
  /** What the hit die gave, before Constitution. */
  readonly hitDie: number;
}

/** The two colours of a token. */
export interface Colours {
  readonly disc: string;
  readonly figure: string;
}

/** Someone with a species and a class. It is replaced rather than changed, so its sheet can be remembered. */
export interface Character {
  readonly kind: "character";
  readonly species: string;
  /** For a hybrid, the id of the second clade. */
  readonly hybrid?: string;
  readonly class: string;
  readonly background?: string;
  readonly origin?: string;
  /** As they were given out, before anything is added. */
  readonly scores: Scores;
  /** Those chosen from the class's list. */
  readonly skills: readonly Skill[];
  readonly colours?: Colours;
  /** One for each level, from the first. */
  readonly levels: readonly LevelTaken[];
  readonly equipment: Equipment;
  /** The hands on a versatile weapon, while the other is free. */
  readonly grip: 1 | 2;
}

export function subclassOf({ levels }: Pick<Character, "levels">): string | undefined {
  return levels.find(({ subclass }) => subclass)?.subclass;
}
