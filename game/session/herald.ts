/** What a screen reader is told of a game: everything new, once, in the order that it happened. */
import type { ConversationView, View } from "@theriapolis/core";
import type { LogLine } from "../../core/play/state.ts";
import { plural } from "../../core/rules/words.ts";
import { withKeys } from "../input/bindings.ts";
import { worded } from "../input/touch.ts";
import { SMELLS } from "../words.ts";
import type { Saying } from "./chatter.ts";
import type { Tip } from "./intent.ts";
import { loggedSince } from "./logged_since.ts";
import type { Notice } from "./notices.ts";
import { tipWords } from "./tip_words.ts";

/** The most lines of the log that are read out at one go. */
export const MOST_LINES = 12;
/** A key held against a wall is refused many times a second. */
export const ECHO_MS = 2000;

/** One thing to say. `detail` follows the text, and only a line of the log is ever left out for want of room. */
interface Tiding {
  readonly text: string;
  detail?: string;
  times: number;
  readonly logged?: LogLine["tone"];
}

function sentences(...parts: readonly (string | false | undefined)[]): string {
  return parts.flatMap((part) => part ? [/[.!?…”]$/.test(part) ? part : `${part}.`] : []).join(" ");
}

function turnWords({ fight }: View): string | undefined {
  if (!fight?.active) return undefined;
  const { turn, active: { name, hp, maxHp, badges } } = fight;
  if (!turn) return `${name}'s turn.`;
  const state = [`${hp} of ${maxHp} health`, ...badges.map(({ name }) => name)].join(", ");
  return `Your turn: ${name}, ${state}, ${plural(turn.movement, "tile")} to move.`;
}

function placeWords({ whereabouts: { name, spot }, journey }: View): string | undefined {
  // The land goes by too quickly on a journey.
  return journey ? undefined : sentences(`${name}: ${spot}`);
}

function hintWords({ lessons }: View): string | undefined {
  const hint = lessons?.hint;
  return hint && sentences(`Hint: ${withKeys(worded(hint.text, hint.touch_text))}`);
}

/** Of too many lines, the plain ones go first, and of those the oldest. */
function thinned(tidings: readonly Tiding[]): Tiding[] {
  const lines = tidings.filter(({ logged, detail }) => logged && detail === undefined);
  const surplus = lines.toSorted((a, b) => Number(b.logged === "plain") - Number(a.logged === "plain"))
    .slice(0, Math.max(0, lines.length - MOST_LINES));
  if (surplus.length === 0) return [...tidings];
  const rest = { text: `The log has ${plural(surplus.length, "more line")}.`, times: 1 };
  return [...tidings.filter((tiding) => !surplus.includes(tiding)), rest];
}

export class Herald {
  #waiting: Tiding[] = [];
  #logged: number;
  /** The remarks, notices and sayings that have been dealt with. */
  readonly #heard = new WeakSet<object>();
  /** How things stand, by topic. Only the latest of each is said, and only if it is not what was said before. */
  readonly #standing = new Map<"place" | "hint" | "turn" | "aim", { now?: string; said?: string }>();
  #turn = "";
  #lastNotice = { text: "", at: -Infinity };

  /** The first `logged` lines of the log are old news. */
  constructor(logged: number) {
    this.#logged = logged;
    for (const topic of ["place", "hint", "turn", "aim"] as const) this.#standing.set(topic, {});
  }

  /** Says something as it is. */
  proclaim(...parts: readonly string[]): void {
    this.#waiting.push({ text: sentences(...parts), times: 1 });
  }

  see(view: View): void {
    const { logged, fight, talk } = view;
    if (talk.conversation) this.#listen(talk.conversation);
    for (const line of loggedSince(view, this.#logged)) this.#read(line);
    this.#logged = logged;
    this.#standing.get("place")!.now = placeWords(view);
    this.#standing.get("hint")!.now = hintWords(view);
    const turn = JSON.stringify([fight?.round, fight?.active?.id, !fight?.turn]);
    if (turn === this.#turn) return;
    this.#turn = turn;
    this.#standing.set("turn", { now: turnWords(view) }).set("aim", {});
  }

  /** One that repeats a line of the log only adds its detail to it. */
  notice(notice: Notice, now: number): void {
    if (!this.#isNew(notice)) return;
    const { text, detail = "" } = notice;
    const isEcho = text === this.#lastNotice.text && now - this.#lastNotice.at < ECHO_MS;
    if (isEcho) return;
    this.#lastNotice = { text, at: now };
    const twin = this.#waiting.find((tiding) => tiding.text === text);
    if (twin) twin.detail = detail;
    else this.#waiting.push({ text, detail, times: 1 });
  }

  /** Parting words are in neither the log nor a transcript. */
  overhear(saying: Saying, { log }: View): void {
    const { speaker, text, hushed } = saying;
    if (!this.#isNew(saying) || hushed || log.some((line) => line.text.includes(text))) return;
    this.proclaim(`${speaker}: “${text}”`);
  }

  /** What the cursor is on or, in a fight, what is aimed at. */
  aimAt(tip: Tip | undefined): void {
    this.#standing.get("aim")!.now = tip && sentences(tip.title, ...tipWords(tip), ...tip.warnings ?? [], tip.refused);
  }

  /** All that is new since it was last asked. `isTold` picks out lines that something else is reading out. */
  news(isTold: (text: string) => boolean = () => false): string[] {
    const lines = thinned(this.#waiting.filter(({ text }) => !isTold(text)))
      .map(({ text, detail, times }) => sentences(text, times > 1 && `${times} times`, detail));
    this.#waiting = [];
    for (const standing of this.#standing.values()) {
      if (standing.now && standing.now !== standing.said) lines.push(standing.said = standing.now);
    }
    return lines;
  }

  #isNew(thing: object): boolean {
    return !this.#heard.has(thing) && Boolean(this.#heard.add(thing));
  }

  #read({ text, tone }: LogLine): void {
    const last = this.#waiting.at(-1);
    if (last?.logged && last.text === text) last.times++;
    else this.#waiting.push({ text, times: 1, logged: tone });
  }

  /** Only what follows the party's last words, so that a talk in a loaded game is not told from its beginning. */
  #listen({ name, transcript }: ConversationView): void {
    const answer = transcript.slice(transcript.findLastIndex(({ by }) => by === "party") + 1);
    for (const { by, text, smells } of answer.filter((remark) => this.#isNew(remark))) {
      this.proclaim(by === "them" ? `${name}: “${text}”` : text, smells ? SMELLS[smells] : "");
    }
  }
}
