/** Puts the herald's news where a screen reader will say it. */
import { effect } from "@preact/signals";
import { Herald } from "../session/herald.ts";
import type { Session } from "../session/session.ts";

/** News is gathered for this long, so that a command's lines, notices and change of turn come as one speech. */
const GATHER_MS = 250;
/** After this a speech is taken off the page, so that nobody browsing it meets the same words twice. */
const KEPT_MS = 7000;

/** A modal dialog silences the rest of the page, so each has a voice of its own. */
function speak(herald: Herald): void {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const told = [...dialog?.querySelectorAll("[role=status], [role=alert], [aria-live]:not(.voice)") ?? []];
  const lines = herald.news((text) => told.some(({ textContent }) => textContent?.includes(text)));
  if (lines.length === 0) return;
  const speech = Object.assign(document.createElement("div"), { textContent: lines.join(" ") });
  (dialog ?? document).querySelector(".voice")?.append(speech);
  setTimeout(() => speech.remove(), KEPT_MS);
}

/** The first `logged` lines of the log are from before the player took the game up. */
export function announce(session: Session, logged: number, signal: AbortSignal): void {
  if (signal.aborted) return;
  const herald = new Herald(logged);
  const opening = session.opening.peek();
  if (opening) herald.proclaim(opening.title, opening.premise, opening.lead);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = effect(() => {
    const view = session.view.value;
    herald.see(view);
    for (const saying of session.speech.shown.value) herald.overhear(saying, view);
    for (const notice of session.notices.shown.value) herald.notice(notice, performance.now());
    herald.aimAt(view.fight || session.cursor.isUp ? session.aim.tip.value : undefined);
    timer ??= setTimeout(() => {
      timer = undefined;
      speak(herald);
    }, GATHER_MS);
  });
  signal.addEventListener("abort", () => {
    stop();
    clearTimeout(timer);
  });
}
