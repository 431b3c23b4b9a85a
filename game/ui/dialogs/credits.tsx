import type { VNode } from "preact";
import { Dialog } from "../parts/dialog.tsx";

/** In a tab of its own, so that a game is not left. */
function Link({ to, children }: { to: string; children: string }): VNode {
  return <a href={to} target="_blank" rel="noreferrer">{children}</a>;
}

export function CreditsDialog({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="Credits" class="credits" onClose={onClose}>
      <dl>
        <dt>The game</dt>
        <dd>The code and the base pack of Theriapolis are under the MIT licence.</dd>
        <dt>Icons</dt>
        <dd>
          Lorc, Delapouite and the other artists of <Link to="https://game-icons.net">game-icons.net</Link>, under{" "}
          <Link to="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</Link>. Their curves are simplified.
        </dd>
        <dt>Type</dt>
        <dd>
          Alegreya and Alegreya SC, by Juan Pablo del Peral of Huerta Tipográfica, under the SIL Open Font License 1.1.
        </dd>
        <dt>Rules</dt>
        <dd>
          Many follow the System Reference Document 5.1 by Wizards of the Coast LLC, under{" "}
          <Link to="https://creativecommons.org/licenses/by/4.0/">CC BY 4.0</Link>, reworded and changed.
        </dd>
        <dt>Libraries</dt>
        <dd>
          Preact and its signals, Zod, fflate, fzstd, jsonc-parser and the Deno standard library (MIT), idb (ISC) and
          zip.js (BSD 3-Clause). <Link to="licences.txt">The licences</Link> have their full notices.
        </dd>
      </dl>
    </Dialog>
  );
}
