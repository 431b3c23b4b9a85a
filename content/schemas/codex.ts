import * as z from "zod/mini";
import type { CodexContent } from "../../core/play/codex/mod.ts";
import { icon, id, type KindSchemas, list, name, prose, type Ref } from "./fields.ts";
import { socialPredicateSchema } from "./social_predicates.ts";

export function codexKinds(ref: Ref): KindSchemas<CodexContent> {
  const when = socialPredicateSchema(ref);
  return {
    achievements: z.strictObject({ id, name, icon, group: name, text: prose, title: name, when }),
    rules: z.strictObject({ id, name, icon, text: prose, terms: list(name) }),
  };
}
