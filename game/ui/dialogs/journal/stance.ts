import type { Stance } from "../../../../core/play/journal/mod.ts";
import { capitalised } from "../../../../core/rules/words.ts";
import type { Access, Trust } from "../../../../core/society/people/person.ts";

const TRUSTS: Readonly<Record<Trust, string>> = {
  surface: "kept to small talk",
  real: "spoke freely",
  secret: "would confide in you",
};
const ACCESSES: Readonly<Record<Access, string>> = {
  public: "",
  insider: " Took you for one of their own.",
  authority: " Took you for the law.",
  peer: " Took you for an equal.",
  hostile: " Wanted nothing to do with you.",
};

export function stanceInWords({ mood, trust, access }: Stance): string {
  return `${capitalised(mood)}, and ${TRUSTS[trust]}.${ACCESSES[access]}`;
}
