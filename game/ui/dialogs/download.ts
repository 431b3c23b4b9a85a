import { calendar } from "../../../core/world/clock.ts";
import type { SaveFile } from "../../saves/encode.ts";

/** Hands a save to the browser as a `.trps` file. */
export function download({ header, bytes }: SaveFile): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes]));
  link.download = `${header.playerName} day ${calendar(header.inGameSeconds).day}.trps`;
  link.click();
  URL.revokeObjectURL(link.href);
}
