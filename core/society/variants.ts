/** Text that depends on how things stand. */
import { isSo, type Occasion, type SocialPredicate } from "./predicate.ts";

export interface Variant {
  readonly when?: SocialPredicate;
  /** A line break parts its paragraphs. */
  readonly text: string;
}

export function paragraphsOf({ text }: Variant): string[] {
  return text.split(/\s*\n\s*/);
}

/** The paragraphs of the first that holds. */
export function firstThatHolds(variants: readonly Variant[], occasion: Occasion): string[] {
  const variant = variants.find(({ when }) => isSo(when, occasion));
  return variant ? paragraphsOf(variant) : [];
}
