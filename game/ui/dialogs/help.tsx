import type { VNode } from "preact";
import { type ActionName, ACTIONS, GROUPS } from "../../input/actions.ts";
import { capsOf } from "../../input/bindings.ts";
import { liveActions, perform } from "../../input/perform.ts";
import { byTouch, worded } from "../../input/touch.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";

const TOUCHES: Readonly<Record<string, string>> = {
  "Tap": "Walk there, talk, or work on what is there",
  "Tap twice": "In a fight or on the map: see the odds or the route, then commit",
  "Hold": "Examine someone, or read what a button or a badge means",
  "Drag": "Look around",
  "Pinch": "Zoom, from the street out to the continent",
};

function Touches(): VNode {
  return (
    <section>
      <h3>By touch</h3>
      <dl>
        {Object.entries(TOUCHES).map(([touch, does]) => (
          <div key={touch}>
            <dt class="notable">{touch}</dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** A family is listed by its first keys and then its second, leaving out the number pad. */
function Row({ names, onRun }: { names: readonly ActionName[]; onRun?: () => void }): VNode {
  const { words, family, gesture } = ACTIONS[names[0]!];
  const caps = family
    ? [0, 1].flatMap((rank) =>
      names.flatMap((name) => capsOf(name)[rank] ?? []).filter((cap) => rank === 0 || !cap.startsWith("Num "))
    )
    : names.flatMap(capsOf);
  return (
    <div>
      <dt>{caps.length > 0 ? caps.map((cap) => <kbd key={cap}>{cap}</kbd>) : <span class="dim">No key</span>}</dt>
      <dd>
        {onRun ? <button type="button" class="bare" onClick={onRun}>{words}</button> : family ?? words}
        {gesture && !byTouch.value && <span class="dim">{` · ${gesture}`}</span>}
      </dd>
    </div>
  );
}

/** Whatever can be done just now, and has no gesture of its own, can also be done from here. */
export function HelpDialog({ session }: { session: Session }): VNode {
  const close = () => session.open(undefined);
  const live = session.latest.value.talk.conversation ? [] : liveActions(session);
  function runnerOf(name: ActionName): (() => void) | undefined {
    const { family, gesture, isFixed } = ACTIONS[name];
    if (!live.includes(name) || family || gesture || isFixed || name === "help") return undefined;
    return () => {
      close();
      perform(session, name);
    };
  }
  return (
    <Dialog title="Controls" class="help" closeKey="help" onClose={close}>
      <p class="dim" tabIndex={-1} autofocus>
        What is underlined can be done now: {worded("click", "tap")} it. Keys are changed in Settings.
      </p>
      <div class="key-list">
        {byTouch.value && <Touches />}
        {Object.entries(GROUPS).map(([heading, names]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <dl>
              {[...Map.groupBy(names, (name) => ACTIONS[name].family ?? name)].map(([row, names]) => (
                <Row key={row} names={names} onRun={runnerOf(names[0]!)} />
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
