import type { SensesContent } from "../../core/play/senses/content.ts";
import type { KindSchemas, Ref } from "./fields.ts";

export function monologueKinds(_ref: Ref): KindSchemas<SensesContent> {
  return {};
}
