import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { observe, type View } from "@theriapolis/core";
import { reasonOf } from "../../reason.ts";
import type { History } from "../../replays/history.ts";
import type { Session } from "../../session/session.ts";
import { download } from "../dialogs/download.ts";
import { exportRecording } from "../dialogs/export_recording.ts";
import { Portrait } from "../parts/icon.tsx";
import { dayAndTime } from "../../words.ts";
import { useFirstFocus } from "../parts/use_first_focus.ts";

/** How many commands "Go back further" undoes. */
const STRIDE = 20;

export interface FaultProps {
  session: Session;
  onCarryOn: (history: History) => void;
  onQuit: () => void;
}

interface Moment {
  readonly history: History;
  readonly view: View;
  /** Commands between it and the error. */
  readonly undone: number;
}

function MomentCard({ view: { hero, clock, whereabouts }, undone }: Moment): VNode {
  return (
    <div class="moment" role="status">
      <Portrait look={hero.look} />
      <div>
        <strong>{hero.name}</strong>
        <p>{whereabouts.name} · {dayAndTime(clock)}</p>
        <p class="dim">{undone === 0 ? "Nothing undone" : undone === 1 ? "1 move undone" : `${undone} moves undone`}</p>
      </div>
    </div>
  );
}

/** Rebuilds the last good state of a game that an error has stopped, saves it, and offers to carry on from it. */
export function FaultScreen({ session, onCarryOn, onQuit }: FaultProps): VNode {
  const { saver } = session;
  /** Null when there is none to be had. */
  const moment = useSignal<Moment | null>();
  const isSaved = useSignal<boolean>();
  const trouble = useSignal<string>();
  // Not a button, which a key still held from play would press.
  const heading = useFirstFocus<HTMLHeadingElement>();

  function rewind(from: History, commands: number): boolean {
    const history = from.rewound(commands);
    if (!history) return false;
    saver.takeUp(history.game);
    moment.value = { history, view: observe(history.game), undone: session.history.commands - history.commands };
    return true;
  }

  const attempt = (job: () => void) => () => {
    try {
      job();
    } catch (error) {
      trouble.value = `That failed too: ${reasonOf(error)}`;
    }
  };

  useEffect(() => {
    // A save that is only in memory does not count, nor does the one that a fallen hero never gets.
    const before = saver.saved.peek();
    const tell = (isDone: boolean) => isSaved.value = isDone && saver.saved.peek() !== before;
    if (rewind(session.history, 0)) saver.saveNewGame().then(tell);
    else moment.value = null;
  }, []);

  const found = moment.value;
  return (
    <main class="title fault">
      <h1 class="unseen">Theriapolis</h1>
      <section class="panel">
        <h2 ref={heading} tabIndex={-1}>The game has stumbled</h2>
        <p>
          Something went wrong in the game itself, so play has stopped.
          <br />
          {found === undefined && "Finding the last moment before it…"}
          {found === null && "No moment before it could be rebuilt. Your saves are as they were."}
          {found && "You can carry on from here:"}
        </p>
        {found && <MomentCard {...found} />}
        {found && (isSaved.value === false
          ? <p class="bad">It could not be autosaved, so export a save before you leave.</p>
          : <p class="good">{isSaved.value ? "The last good moment is autosaved." : "Saving…"}</p>)}
        {trouble.value && <p class="bad" role="alert">{trouble.value}</p>}
        <div class="buttons">
          {found && (
            <>
              <button
                type="button"
                class="primary"
                onClick={attempt(() => onCarryOn(found.history))}
              >
                Carry on
              </button>
              <button
                type="button"
                disabled={found.history.commands === 0}
                onClick={() =>
                  rewind(found.history, STRIDE)}
              >
                Go back further
              </button>
            </>
          )}
          <button type="button" onClick={onQuit}>Title</button>
        </div>
        <p class="dim">If it happens again, go back further or reload the page.</p>
        <h3>For a bug report</h3>
        <p class="dim">The recording holds your latest moves and the error. Nothing is sent anywhere.</p>
        <div class="buttons">
          <button type="button" onClick={attempt(() => exportRecording(session))}>Export recording</button>
          <button type="button" disabled={!found} onClick={attempt(() => download(saver.fileNow()))}>
            Export save
          </button>
        </div>
        <details>
          <summary>The error</summary>
          <pre>{session.fault.value}</pre>
        </details>
      </section>
    </main>
  );
}
