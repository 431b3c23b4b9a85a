import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { heroOf } from "../../../core/play/game.ts";
import { isUpdateReady } from "../../offline/updates.ts";
import { saves } from "../../saves/store.ts";
import type { Session } from "../../session/session.ts";

/** Offers a new build. It keeps out of fights, and away from a fallen hero, who is never autosaved. */
export function UpdateOffer({ session }: { session: Session }): VNode | null {
  const answer = useSignal<"later" | "saving">();
  if (!isUpdateReady.value || answer.value === "later") return null;
  const { saver, view, game } = session;
  if (view.value.fight || heroOf(game).life.state !== "up") return null;
  async function saveAndReload(): Promise<void> {
    answer.value = "saving";
    // Saved even if nothing has changed, so that Continue finds this game and not that of another tab.
    const isSaved = await saver.saveNewGame() && await saver.flush() && !saves.holdsSaves;
    // Otherwise the saver's own warning says why not.
    if (isSaved) location.reload();
    else answer.value = undefined;
  }
  const isSaving = answer.value === "saving";
  return (
    <div class="notices" role="status">
      <p class="panel lasting update">
        A new version is ready.
        <button type="button" class="primary" disabled={isSaving} onClick={saveAndReload}>Save and reload</button>
        <button type="button" disabled={isSaving} onClick={() => answer.value = "later"}>Later</button>
      </p>
    </div>
  );
}
