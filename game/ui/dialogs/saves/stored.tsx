/** A stored save with its small buttons, and the saves of one playthrough under their heading. */
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { plural } from "../../../../core/rules/words.ts";
import { slotName } from "../../../saves/slots.ts";
import type { Run, Summary } from "../../../saves/summary.ts";
import { dotted } from "../../../words.ts";
import { downloadStored } from "../download.ts";
import { played, SaveCard, savedOn } from "./card.tsx";
import { LossQuestion, RenameQuestion } from "./questions.tsx";
import { Face } from "./thumbnail.tsx";
import type { Shelf } from "./use_saves.ts";

function askToDelete(shelf: Shelf, question: string, lost: readonly Summary[]): void {
  const job = () => shelf.remove(lost);
  shelf.ask(<LossQuestion shelf={shelf} question={question} verb="Delete" lost={lost} job={job} />);
}

export function StoredSave({ shelf, save, onChoose }: { shelf: Shelf; save: Summary; onChoose: () => void }): VNode {
  const kind = slotName(save.slot);
  const tool = (verb: string, onClick: () => void) => (
    <button type="button" aria-label={`${verb} ${kind}`} onClick={onClick}>{verb}</button>
  );
  // An automatic save is soon replaced, and a name would go with it.
  const isNameable = save.slot.startsWith("slot ");
  return (
    <SaveCard save={save} onChoose={onChoose}>
      {isNameable && tool("Rename", () => shelf.ask(<RenameQuestion shelf={shelf} save={save} />))}
      {tool("Export", () => shelf.run(() => downloadStored(save)))}
      {tool("Delete", () => askToDelete(shelf, "Delete this save for good?", [save]))}
    </SaveCard>
  );
}

interface RunProps {
  shelf: Shelf;
  run: Run;
  startsOpen: boolean;
  onChoose: (save: Summary) => void;
}

export function RunSection({ shelf, run: { newest, saves }, startsOpen, onChoose }: RunProps): VNode {
  const isOpen = useSignal(startsOpen);
  const hero = newest.hero || "Unknown hero";
  return (
    <details
      class="playthrough"
      open={isOpen.value}
      onToggle={({ currentTarget }) => isOpen.value = currentTarget.open}
    >
      <summary>
        <Face save={newest} />
        <span>
          <h3>{hero}</h3>
          <small>
            {newest.run === shelf.playing && (
              <>
                <b class="playing">Playing now</b>
                {" · "}
              </>
            )}
            {dotted(newest.title, newest.place)}
          </small>
        </span>
        <small>
          {dotted(plural(saves.length, "save"), played(newest))}
          <span>
            <br />
            {savedOn(newest)}
          </span>
        </small>
      </summary>
      {isOpen.value && (
        <ul class="save-cards">
          {saves.map((save) => (
            <li key={save.slot}>
              <StoredSave shelf={shelf} save={save} onChoose={() => onChoose(save)} />
            </li>
          ))}
        </ul>
      )}
      {isOpen.value && saves.length > 1 && (
        <div class="save-tools">
          <button type="button" onClick={() => askToDelete(shelf, `Delete ${saves.length} saves of ${hero}?`, saves)}>
            Delete this playthrough
          </button>
        </div>
      )}
    </details>
  );
}
