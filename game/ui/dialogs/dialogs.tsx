/** Whichever dialog a game has open. The first frame needs none of them, so this is fetched after it. */
import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Slot } from "../../saves/slots.ts";
import { saves } from "../../saves/store.ts";
import type { Session } from "../../session/session.ts";
import { AftermathDialog } from "./aftermath.tsx";
import { CardDialog } from "./card.tsx";
import { CodexDialog } from "./codex.tsx";
import { CompanionsDialog } from "./companions.tsx";
import { ContractsDialog } from "./contracts.tsx";
import { CraftDialog } from "./craft.tsx";
import { DeathDialog } from "./death.tsx";
import { EndingDialog } from "./ending.tsx";
import { GatherDialog } from "./gather.tsx";
import { HelpDialog } from "./help.tsx";
import { HireDialog } from "./hire.tsx";
import { InscriptionDialog } from "./inscription.tsx";
import { JournalDialog } from "./journal.tsx";
import { LawDialog } from "./law.tsx";
import { LevelUpDialog } from "./level_up.tsx";
import { MapNoteDialog } from "./map_note.tsx";
import { MemberDialog } from "./member.tsx";
import { NearbyDialog } from "./nearby.tsx";
import { Settings } from "./fetched.tsx";
import { PaperDialog } from "./paper.tsx";
import { PartyDialog } from "./party.tsx";
import { PassageDialog } from "./passage.tsx";
import { PauseDialog } from "./pause.tsx";
import { PeopleDialog } from "./people.tsx";
import { RestDialog } from "./rest.tsx";
import { RoadEventDialog } from "./road_event.tsx";
import { type Errand, LoadDialog } from "./saves/load.tsx";
import { SaveDialog } from "./saves/save.tsx";
import { SceneDialog } from "./scene.tsx";
import { ScentDialog } from "./scent.tsx";
import { ShopDialog } from "./shop.tsx";
import { TalkDialog } from "./talk.tsx";
import { WaitDialog } from "./wait.tsx";

interface Props {
  session: Session;
  onLoad: (bytes: Uint8Array) => Promise<void>;
  onQuit: () => void;
}

export function Dialogs({ session, onLoad, onQuit }: Props): VNode | null {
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
