import { calendar } from "../../../core/world/clock.ts";
import type { SaveFile } from "../../saves/encode.ts";
import { parsePlayTime } from "../../saves/header.ts";
import { restartReminder } from "../../saves/reminder.ts";
import { saves } from "../../saves/store.ts";
import type { Summary } from "../../saves/summary.ts";

/** Hands some bytes to the browser as a file. The browser replaces what a file's name cannot hold. */
export function offerFile(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

function fileName({ hero, clock, name }: Pick<Summary, "hero" | "clock" | "name">): string {
  const day = clock !== undefined && `day ${calendar(clock).day}`;
  return `${[hero || "Theriapolis", day, name].filter(Boolean).join(" ")}.trps`;
}

export function download({ header, bytes }: SaveFile): void {
  offerFile(fileName({ hero: header.playerName, clock: header.inGameSeconds }), bytes);
  restartReminder(header.run, parsePlayTime(header.realPlayTime));
}

/** Its bytes go out as they are, whether or not they can be opened. */
export async function downloadStored(save: Summary): Promise<void> {
  offerFile(fileName(save), await saves.read(save.slot));
  if (!save.flaw) restartReminder(save.run, save.playSeconds ?? 0);
}
