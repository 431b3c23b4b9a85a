/** The steps of making a hero, in order. */
import type { VNode } from "preact";
import type { Content } from "@theriapolis/core";
import { entry } from "../../../../core/math/table.ts";
import type { HeroPart } from "../../../../core/rules/character/choices.ts";
import { ClassStep } from "./class_step.tsx";
import { CladeStep, SpeciesStep } from "./lineage_steps.tsx";
import { NameStep } from "./name_step.tsx";
import { BackgroundStep, OriginStep } from "./past_steps.tsx";
import { METHOD_NAMES, ScoresStep } from "./scores_step.tsx";
import { SkillsStep } from "./skills_step.tsx";
import type { StepProps } from "./step.ts";

export interface Step {
  readonly name: string;
  readonly View: (props: StepProps) => VNode;
  /** The faults that are mended here. */
  readonly parts: readonly HeroPart[];
  /** What has been chosen, in a word or two. */
  readonly summary: (props: StepProps) => string;
  /** Left out, it always has something to offer. */
  readonly isOffered?: (content: Content) => boolean;
}

const STEPS: readonly Step[] = [
  {
    name: "Clade",
    View: CladeStep,
    parts: [],
    summary: ({ content, draft }) => entry(content.clades, draft.clade).name,
  },
  {
    name: "Species",
    View: SpeciesStep,
    parts: ["species"],
    summary: ({ content, choices }) => entry(content.species, choices.species).name,
  },
  {
    name: "Class",
    View: ClassStep,
    parts: ["class", "levels"],
    summary: ({ content, choices }) => entry(content.classes, choices.class).name,
  },
  {
    name: "Background",
    View: BackgroundStep,
    parts: ["background"],
    summary: ({ content, choices }) => entry(content.backgrounds, choices.background!).name,
    isOffered: ({ backgrounds }) => backgrounds.size > 0,
  },
  {
    name: "Origin",
    View: OriginStep,
    parts: ["origin"],
    summary: ({ content, choices }) => entry(content.origins, choices.origin!).name,
    isOffered: ({ origins }) => origins.size > 0,
  },
  { name: "Abilities", View: ScoresStep, parts: ["scores"], summary: ({ draft }) => METHOD_NAMES[draft.method] },
  { name: "Skills", View: SkillsStep, parts: ["skills"], summary: ({ hero }) => `${hero.sheet.skills.length} trained` },
  { name: "Name", View: NameStep, parts: ["name"], summary: ({ hero }) => hero.name || "None yet" },
];

export function stepsFor(content: Content): Step[] {
  return STEPS.filter(({ isOffered }) => isOffered?.(content) ?? true);
}
