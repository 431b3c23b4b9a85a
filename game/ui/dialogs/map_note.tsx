import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { type MapNote, type Point, whyNot } from "@theriapolis/core";
import { samePoint } from "../../../core/math/grid.ts";
import { MAX_NOTE_LENGTH, MOST_NOTES } from "../../../core/play/roads/notes.ts";
import { NOTE_ICONS, type NoteIcon } from "../../../core/play/roads/state.ts";
import { notedTile, placingIn } from "../../session/map_notes.ts";
import { worded } from "../../input/touch.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";

const ICON_WORDS: Readonly<Record<NoteIcon, string>> = {
  "position-marker": "Place",
  "locked-chest": "Treasure",
  "death-skull": "Danger",
  "camping-tent": "Camp",
  "round-star": "Star",
};

function NoteForm({ session, at, old }: { session: Session; at: Point; old?: MapNote }): VNode {
  const text = useSignal(old?.text ?? "");
  const icon = useSignal(old?.icon ?? NOTE_ICONS[0]);
  const fault = useSignal("");
  function write(event: Event): void {
    event.preventDefault();
    const command = { type: "write_note", at, text: text.value, icon: icon.value } as const;
    fault.value = whyNot(session.game, command) ?? "";
    if (!fault.value && session.send(command)) session.open(undefined);
  }
  function erase(): void {
    session.send({ type: "erase_note", at });
    session.open(undefined);
  }
  function placeAnother(): void {
    placingIn.value = session.view.peek();
    session.open(undefined);
    session.notices.tell(`${worded("Click", "Tap")} the map where the note is to go.`);
  }
  return (
    <form onSubmit={write}>
      <input
        type="text"
        autofocus
        aria-label="Words"
        maxLength={MAX_NOTE_LENGTH}
        value={text}
        onInput={({ currentTarget }) => text.value = currentTarget.value}
      />
      <small>{text.value.length} of {MAX_NOTE_LENGTH} characters</small>
      <div class="marks" role="group" aria-label="Icon">
        {NOTE_ICONS.map((name) => (
          <button
            type="button"
            key={name}
            aria-pressed={icon.value === name}
            onClick={() => icon.value = name}
          >
            <Icon name={name} /> {ICON_WORDS[name]}
          </button>
        ))}
      </div>
      <p class="bad" role="status">{fault}</p>
      <div class="buttons">
        <button type="submit" class="primary">{old ? "Change it" : "Pin it"}</button>
        {old && <button type="button" onClick={erase}>Rub out</button>}
        <button type="button" onClick={placeAnother}>New note elsewhere</button>
      </div>
    </form>
  );
}

export function MapNoteDialog({ session }: { session: Session }): VNode {
  const { notes } = session.latest.value.roads;
  const at = notedTile.value;
  const old = notes.find((note) => samePoint(note.at, at));
  return (
    <Dialog title={old ? "Your note" : "A new note"} class="map-note" onClose={() => session.open(undefined)}>
      <NoteForm key={`${at.x} ${at.y}`} session={session} at={at} old={old} />
      {notes.length > 0 && (
        <section aria-label="Notes">
          <h3>On your map: {notes.length} of {MOST_NOTES}</h3>
          {notes.map((note) => (
            <button
              type="button"
              key={`${note.at.x} ${note.at.y}`}
              aria-pressed={note === old}
              onClick={() => notedTile.value = note.at}
            >
              <Icon name={note.icon} /> {note.text}
            </button>
          ))}
        </section>
      )}
    </Dialog>
  );
}
