/** The question of whether to play a save whose packs are not as they were. */
import { render, type VNode } from "preact";
import { listed } from "../../../core/rules/words.ts";
import { byKind, type Changes } from "../../saves/aside/changes.ts";
import { Dialog } from "../parts/dialog.tsx";

function MissingDialog({ changes, onAnswer }: { changes: Changes; onAnswer: (goOn: boolean) => void }): VNode {
  const { missing, setAside, standIns, rewritten } = changes;
  const isOne = missing.length === 1;
  const title = missing.length === 0 ? "A pack has changed" : isOne ? "A pack is missing" : "Packs are missing";
  return (
    <Dialog title={title} class="missing" onClose={() => onAnswer(false)}>
      {missing.length === 0 ? <p>This save has things in it that its packs no longer have.</p> : (
        <p>
          This save was played with <b>{listed(missing.map(({ name }) => name))}</b>, which
          {isOne ? " is" : " are"} not loaded. Packs are installed from the title screen.
        </p>
      )}
      {setAside.length > 0 && (
        <section>
          <h3>Set aside until a pack has them again</h3>
          <dl>
            {byKind(setAside).flatMap(({ kind, names }) => [
              <dt key={kind}>{kind}</dt>,
              <dd key={`${kind} names`}>{names}</dd>,
            ])}
          </dl>
        </section>
      )}
      {standIns.map((text) => <p key={text}>{text}</p>)}
      {rewritten.length > 0 && <p>Rewritten, and may go back to an earlier point: {listed(rewritten)}.</p>}
      <p class="dim">A copy is a separate game with autosaves of its own. This save stays as it is.</p>
      <div class="buttons">
        <button type="button" onClick={() => onAnswer(false)}>Cancel</button>
        <button type="button" class="primary" onClick={() => onAnswer(true)}>Continue in a copy</button>
      </div>
    </Dialog>
  );
}

/** Asks over whatever screen is showing, since a save can be loaded from several. */
export async function agreesToCopy(changes: Changes): Promise<boolean> {
  const root = document.body.appendChild(document.createElement("div"));
  const answer = await new Promise<boolean>((done) =>
    render(<MissingDialog changes={changes} onAnswer={done} />, root)
  );
  render(null, root);
  root.remove();
  return answer;
}
