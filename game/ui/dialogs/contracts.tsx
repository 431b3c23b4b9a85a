import type { VNode } from "preact";
import { useSignal } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { type Command, type NoticeView, observeBoard } from "@theriapolis/core";
import { capitalised, plural } from "../../../core/rules/words.ts";
import { formatDuration } from "../../../core/world/clock.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { useKeys } from "../parts/use_keys.ts";

/** A party no larger than this is told where to find help. */
const FEW_HANDS = 2;

/** A notice, and what its button and its number do. */
interface Pinned {
  readonly notice: NoticeView;
  readonly isReady: boolean;
  readonly refused?: string;
  readonly run: () => void;
}

function Terms({ notice: { difficulty, level, way, time } }: { notice: NoticeView }): VNode {
  return (
    <ul class="terms">
      <li>
        <Icon name="boot-prints" /> {way}
      </li>
      {difficulty && (
        <li title="How its strongest foes measure up to your party as it is now">
          <Icon name="crossed-swords" /> <b data-difficulty={difficulty}>{capitalised(difficulty)}</b>
          {level && ` · level ${level}`}
        </li>
      )}
      {time && (
        <li>
          <Icon name="sands-of-time" /> Within {formatDuration(time)}
        </li>
      )}
    </ul>
  );
}

function Notice({ pinned: { notice, isReady, refused, run }, number }: { pinned: Pinned; number: number }): VNode {
  const { title, icon, text, giver, fangs, xp } = notice;
  const verb = isReady ? "Hand in" : "Take";
  return (
    <article class={isReady ? "bill ready" : "bill"} aria-label={title}>
      <h3>
        <Icon name={icon} /> <span>{title}</span>
      </h3>
      {isReady ? <p class="fulfilled">Done</p> : <p>{text}</p>}
      <p class="signature">{giver}</p>
      {!isReady && <Terms notice={notice} />}
      <footer>
        <span>
          <b>{plural(fangs, "fang")}</b> · {xp} XP
        </span>
        <button
          type="button"
          class={isReady ? "primary" : ""}
          aria-description={title}
          aria-keyshortcuts={`${number}`}
          aria-disabled={refused !== undefined}
          onClick={run}
        >
          <kbd aria-hidden="true">{number}</kbd> {verb}
        </button>
      </footer>
    </article>
  );
}

/** What is left of a notice that has been dealt with. */
function Stub({ pinned: { notice, isReady } }: { pinned: Pinned }): VNode {
  return (
    <div class="bill stub">
      <h3>
        <Icon name={notice.icon} /> <span>{notice.title}</span>
      </h3>
      <p class="fulfilled">{isReady ? "Paid" : "Taken"}</p>
    </div>
  );
}

function keyOf({ notice, isReady }: Pinned): string {
  return `${notice.id} ${isReady}`;
}

export function ContractsDialog({ session }: { session: Session }): VNode {
  const board = useMemo(() => observeBoard(session.game), [session.latest.value]);
  const said = useSignal("");
  function pin(notice: NoticeView, command: Command, refused?: string): Pinned {
    const run = () => said.value = refused ?? session.sendAndRecount(command);
    return { notice, isReady: command.type === "hand_in", refused, run };
  }
  const { town = "", ready = [], offers = [], inHand: [held, most] = [0, 0], refused, renewedOn } = board ?? {};
  const all = [
    ...ready.map((notice) => pin(notice, { type: "hand_in", quest: notice.id })),
    ...offers.map((notice) => pin(notice, { type: "take_contract", offer: notice.id }, refused)),
  ];
  // Each notice keeps its place and its number for as long as the board is open.
  const places = useRef(new Map<string, Pinned>()).current;
  for (const pinned of all) places.set(keyOf(pinned), pinned);
  const shown = [...places.values()];
  const isOutmatched = session.latest.value.party.length <= FEW_HANDS &&
    offers.some(({ difficulty }) => difficulty === "deadly");
  useKeys((label, { repeat }) => {
    const wanted = shown[Number(label) - 1];
    if (wanted && all.includes(wanted) && !repeat) wanted.run();
    return wanted !== undefined;
  });
  return (
    <Dialog title={`Notices of ${town}`} class="contracts" closeKey="act" onClose={() => session.open(undefined)}>
      <div class="planks" tabIndex={-1} autofocus>
        {shown.map((pinned, index) =>
          all.includes(pinned)
            ? <Notice key={keyOf(pinned)} pinned={pinned} number={index + 1} />
            : <Stub key={keyOf(pinned)} pinned={pinned} />
        )}
        {shown.length === 0 && <p class="bare">Nothing is left but the pins.</p>}
      </div>
      <footer>
        <p class="notable" role="status">
          {said.value || isOutmatched && "Deadly work wants more hands. Companions can be hired at an inn."}
        </p>
        <small>{held} of {most} in hand · New notices on day {renewedOn} · Some work is only had by asking round</small>
      </footer>
    </Dialog>
  );
}
