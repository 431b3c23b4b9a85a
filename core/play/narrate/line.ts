import type { LogLine } from "../state.ts";

export interface Cast {
  nameOf(id: string): string;
  inParty(id: string): boolean;
}

export function line(text: string, tone: LogLine["tone"] = "plain", detail = ""): LogLine {
  return { text, detail, tone };
}
