import type { Ability } from "../../../../core/rules/abilities.ts";
import type { Look } from "../../../../core/rules/content.ts";

/** Classes and skills take the colour of the ability that they lean on. */
export const ABILITY_LOOKS: Readonly<Record<Ability, Look>> = {
  STR: { icon: "muscle-up", colour: "#84382c" },
  DEX: { icon: "acrobatic", colour: "#3c6a47" },
  CON: { icon: "heart-beats", colour: "#855c26" },
  INT: { icon: "brain", colour: "#3a5a86" },
  WIS: { icon: "nose-side", colour: "#2c6a6c" },
  CHA: { icon: "sing", colour: "#6c4278" },
};
