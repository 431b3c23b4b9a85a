import type { View } from "@theriapolis/core";
import type { LogLine } from "../../core/play/state.ts";

/** The lines that the log has gained since it had had so many, as far as it still holds them. */
export function loggedSince({ log, logged }: Pick<View, "log" | "logged">, before: number): readonly LogLine[] {
  return logged > before ? log.slice(before - logged) : [];
}
