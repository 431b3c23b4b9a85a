import { signal, useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { heroOf } from "../../../core/play/game.ts";
import { afterFrame } from "../../after_frame.ts";
import { DID_NOT_LOAD } from "../../cargo/files.ts";
import { listenToGamepad } from "../../input/gamepad.ts";
import { listenToKeyboard } from "../../input/keyboard.ts";
import { listenToPointer } from "../../input/pointer.ts";
import { thumbnailOf } from "../../render/thumbnail.ts";
import { middleOf } from "../../render/troupe.ts";
import type { Session } from "../../session/session.ts";
import type { Dialogs } from "../dialogs/dialogs.tsx";
import { UnsavedDialog } from "../dialogs/unsaved.tsx";
import { ActionBar } from "../hud/action_bar.tsx";
import { Bubbles, Thoughts } from "../hud/bubbles.tsx";
import { CursorMark } from "../hud/cursor_mark.tsx";
import { HeldTip } from "../hud/held_tip.tsx";
import { InitiativeStrip } from "../hud/initiative_strip.tsx";
import { LogPanel } from "../hud/log_panel.tsx";
import { NoticeList } from "../hud/notice_list.tsx";
import { OpeningCard } from "../hud/opening_card.tsx";
import { PartyPanel } from "../hud/party_panel.tsx";
import { PlacePanel } from "../hud/place_panel.tsx";
import { QuestPanel } from "../hud/quest_panel.tsx";
import { SavedMark } from "../hud/save_notices.tsx";
import { Tips } from "../hud/tips.tsx";
import { Tooltip } from "../hud/tooltip.tsx";
import { UpdateOffer } from "../hud/update_offer.tsx";
import { keepFocus } from "../parts/keep_focus.ts";
import { Mount } from "../parts/mount.tsx";
import { Voice } from "../parts/voice.tsx";

interface Props {
  session: Session;
  /** `mayLeave` is to be asked once the save is known to open. */
  onLoad: (bytes: Uint8Array, mayLeave: () => Promise<boolean>) => Promise<void>;
  onQuit: () => void;
}

const dialogs = signal<typeof Dialogs>();

async function fetchDialogs(): Promise<void> {
  await afterFrame();
  const { Dialogs } = await import("../dialogs/dialogs.tsx").catch((cause: unknown) => {
    throw new Error(DID_NOT_LOAD, { cause });
  });
  dialogs.value = Dialogs;
}

export function PlayScreen({ session, onLoad, onQuit }: Props): VNode {
  const answer = useSignal<(leave: boolean) => void>();
  async function mayLeave(): Promise<boolean> {
    if (await session.saver.flush()) return true;
    const leave = await new Promise<boolean>((resolve) => answer.value = resolve);
    answer.value = undefined;
    return leave;
  }
  const Dialogs = dialogs.value;
  useLayoutEffect(() => void fetchDialogs(), []);
  const fight = useComputed(() => session.view.value.fight).value;
  useLayoutEffect(() => {
    const listening = new AbortController();
    session.saver.picture = () => thumbnailOf(session.stage, middleOf(heroOf(session.game).at));
    listenToGamepad(session, listening.signal);
    listenToKeyboard(session, listening.signal);
    listenToPointer(session, listening.signal);
    const logged = session.opening.peek() ? 0 : session.view.peek().logged;
    afterFrame().then(() => import("../announce.ts")).then(({ announce }) =>
      announce(session, logged, listening.signal)
    );
    return () => listening.abort();
  }, []);
  return (
    <main class="play">
      <h1 class="unseen">Theriapolis</h1>
      <Voice />
      <Mount element={session.stage.canvas} />
      <Bubbles session={session} />
      <CursorMark cursor={session.cursor} />
      <div class={fight ? "hud fighting" : "hud"} onMouseDown={keepFocus}>
        <div class="side">
          <PartyPanel session={session} />
          <OpeningCard session={session} />
          <QuestPanel session={session} />
          <Tips session={session} />
        </div>
        <div class="top">
          {fight && <InitiativeStrip session={session} fight={fight} />}
          <UpdateOffer session={session} />
          <NoticeList session={session} />
        </div>
        <PlacePanel session={session} />
        <Thoughts session={session} />
        <ActionBar session={session} />
        <LogPanel session={session} />
      </div>
      <SavedMark saver={session.saver} />
      <Tooltip aim={session.aim} />
      <HeldTip />
      {Dialogs && (
        <Dialogs
          session={session}
          onLoad={(bytes) => onLoad(bytes, mayLeave)}
          onQuit={async () => await mayLeave() && onQuit()}
        />
      )}
      {answer.value && <UnsavedDialog saver={session.saver} onAnswer={answer.value} />}
    </main>
  );
}
