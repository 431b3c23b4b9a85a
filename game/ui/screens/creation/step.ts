import type { Content, MemberView } from "@theriapolis/core";
import type { Draft, DraftChoices } from "./draft.ts";

/** What every step of making a hero is given. */
export interface StepProps {
  content: Content;
  draft: Draft;
  choices: DraftChoices;
  /** The hero that the choices would make. */
  hero: MemberView;
  revise: (draft: Draft) => void;
  /** Makes the key of a new throw of the dice. */
  newRollKey: () => number;
}
