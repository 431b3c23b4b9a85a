import { calendar } from "../../../core/world/clock.ts";
import { encodeRecording } from "../../replays/recording.ts";
import type { Session } from "../../session/session.ts";
import { offerFile } from "./download.ts";

/** Hands the latest play to the browser as a `.trpr` file, with the error that ended it if one did. */
export function exportRecording({ history, fault, latest }: Session): void {
  const { hero, clock } = latest.peek();
  const bytes = encodeRecording({ ...history.recording(), fault: fault.peek() });
  offerFile(`${hero.name} day ${calendar(clock).day}.trpr`, bytes);
}
