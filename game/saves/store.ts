/** The page's saves. */
import { effect } from "@preact/signals";
import { Database } from "./database.ts";
import { StandIn } from "./stand_in.ts";

const RETRY_MS = 10_000;

export const saves: StandIn = new StandIn(new Database(() => saves.recover()));

effect(() => {
  if (!saves.trouble.value) return;
  const timer = setInterval(() => saves.recover(), RETRY_MS);
  return () => clearInterval(timer);
});

globalThis.addEventListener("beforeunload", (event) => saves.holdsSaves && event.preventDefault());
