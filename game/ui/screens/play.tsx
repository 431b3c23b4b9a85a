import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { heroOf } from "../../../core/play/game.ts";
import { listenToKeyboard } from "../../input/keyboard.ts";
import { listenToPointer } from "../../input/pointer.ts";
import { thumbnailOf } from "../../render/thumbnail.ts";
import { middleOf } from "../../render/troupe.ts";
import type { Slot } from "../../saves/slots.ts";
import { saves } from "../../saves/store.ts";
import type { Session } from "../../session/session.ts";
import { AftermathDialog } from "../dialogs/aftermath.tsx";
import { CardDialog } from "../dialogs/card.tsx";
import { InscriptionDialog } from "../dialogs/inscription.tsx";
import { GatherDialog } from "../dialogs/gather.tsx";
import { CraftDialog } from "../dialogs/craft.tsx";
import { RoadEventDialog } from "../dialogs/road_event.tsx";
import { PassageDialog } from "../dialogs/passage.tsx";
import { MapNoteDialog } from "../dialogs/map_note.tsx";
import { ContractsDialog } from "../dialogs/contracts.tsx";
import { CodexDialog } from "../dialogs/codex.tsx";
import { SceneDialog } from "../dialogs/scene.tsx";
import { EndingDialog } from "../dialogs/ending.tsx";
import { CompanionsDialog } from "../dialogs/companions.tsx";
import { PaperDialog } from "../dialogs/paper.tsx";
import { DeathDialog } from "../dialogs/death.tsx";
import { HelpDialog } from "../dialogs/help.tsx";
import { HireDialog } from "../dialogs/hire.tsx";
import { JournalDialog } from "../dialogs/journal.tsx";
import { LawDialog } from "../dialogs/law.tsx";
import { LevelUpDialog } from "../dialogs/level_up.tsx";
import { MemberDialog } from "../dialogs/member.tsx";
import { NearbyDialog } from "../dialogs/nearby.tsx";
import { Settings } from "../dialogs/fetched.tsx";
import { PartyDialog } from "../dialogs/party.tsx";
import { PauseDialog } from "../dialogs/pause.tsx";
import { PeopleDialog } from "../dialogs/people.tsx";
import { RestDialog } from "../dialogs/rest.tsx";
import { type Errand, LoadDialog } from "../dialogs/saves/load.tsx";
import { SaveDialog } from "../dialogs/saves/save.tsx";
import { ScentDialog } from "../dialogs/scent.tsx";
import { ShopDialog } from "../dialogs/shop.tsx";
import { TalkDialog } from "../dialogs/talk.tsx";
import { UnsavedDialog } from "../dialogs/unsaved.tsx";
import { WaitDialog } from "../dialogs/wait.tsx";
import { ActionBar } from "../hud/action_bar.tsx";
import { Bubbles, Thoughts } from "../hud/bubbles.tsx";
import { CursorMark } from "../hud/cursor_mark.tsx";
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

interface DialogsProps {
  session: Session;
  onLoad: (bytes: Uint8Array) => Promise<void>;
  onQuit: () => void;
}

function Dialogs({ session, onLoad, onQuit }: DialogsProps): VNode | null {
  const over = useComputed(() => session.view.value.over).value;
  const { saver, notices } = session;
  const close = () => session.open(undefined);
  const errand = useSignal<Errand>();
  function importFile(file: File | undefined): void {
    errand.value = file && { file };
    session.open(file && "load");
  }
  async function save(slot: Slot, name?: string): Promise<void> {
    if (!await saver.save(slot, name)) throw new Error(saver.trouble.value);
    notices.post(
      saves.holdsSaves ? { text: "Kept until this page closes.", tone: "plain" } : { text: "Saved.", tone: "good" },
    );
    close();
  }
  async function retry(): Promise<void> {
    if (!saver.fightStart) throw new Error("There is no fight to retry.");
    await onLoad(saver.fightStart);
  }
  switch (session.dialog.value) {
    case "pause":
      return <PauseDialog session={session} onImport={importFile} onQuit={onQuit} />;
    case "settings":
      return <Settings onClose={() => session.open("pause")} />;
    case "save":
      return <SaveDialog session={session} onSave={save} onClose={close} />;
    case "load":
      return <LoadDialog errand={errand.value} saver={saver} onLoad={onLoad} onClose={() => importFile(undefined)} />;
    case "bag":
    case "sheet":
      return <MemberDialog session={session} />;
    case "rest":
      return <RestDialog session={session} />;
    case "party":
      return <PartyDialog session={session} />;
    case "hire":
      return <HireDialog session={session} />;
    case "shop":
      return <ShopDialog session={session} />;
    case "talk":
      return <TalkDialog session={session} />;
    case "people":
      return <PeopleDialog session={session} />;
    case "nearby":
      return <NearbyDialog session={session} />;
    case "wait":
      return <WaitDialog session={session} />;
    case "law":
      return <LawDialog session={session} />;
    case "journal":
      return <JournalDialog session={session} />;
    case "scent":
      return <ScentDialog session={session} />;
    case "inscription":
      return <InscriptionDialog session={session} />;
    case "gather":
      return <GatherDialog session={session} />;
    case "craft":
      return <CraftDialog session={session} />;
    case "road_event":
      return <RoadEventDialog session={session} />;
    case "passage":
      return <PassageDialog session={session} />;
    case "map_note":
      return <MapNoteDialog session={session} />;
    case "contracts":
      return <ContractsDialog session={session} />;
    case "codex":
      return <CodexDialog session={session} />;
    case "scene":
      return <SceneDialog session={session} />;
    case "ending":
      return <EndingDialog session={session} onQuit={onQuit} />;
    case "companions":
      return <CompanionsDialog session={session} />;
    case "paper":
      return <PaperDialog session={session} />;
    case "card":
      return <CardDialog session={session} />;
    case "aftermath":
      return <AftermathDialog session={session} />;
    case "level_up":
      return <LevelUpDialog session={session} />;
    case "help":
      return <HelpDialog session={session} />;
    case undefined:
      return over ? <DeathDialog session={session} onRetry={retry} onQuit={onQuit} /> : null;
  }
}

export function PlayScreen({ session, onLoad, onQuit }: Props): VNode {
  const answer = useSignal<(leave: boolean) => void>();
  async function mayLeave(): Promise<boolean> {
    if (await session.saver.flush()) return true;
    const leave = await new Promise<boolean>((resolve) => answer.value = resolve);
    answer.value = undefined;
    return leave;
  }
  const fight = useComputed(() => session.view.value.fight).value;
  useLayoutEffect(() => {
    const listening = new AbortController();
    session.saver.picture = () => thumbnailOf(session.stage, middleOf(heroOf(session.game).at));
    listenToKeyboard(session, listening.signal);
    listenToPointer(session, listening.signal);
    const logged = session.opening.peek() ? 0 : session.view.peek().logged;
    import("../announce.ts").then(({ announce }) => announce(session, logged, listening.signal));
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
      <Dialogs
        session={session}
        onLoad={(bytes) => onLoad(bytes, mayLeave)}
        onQuit={async () => await mayLeave() && onQuit()}
      />
      {answer.value && <UnsavedDialog saver={session.saver} onAnswer={answer.value} />}
    </main>
  );
}
