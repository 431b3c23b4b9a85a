import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Addition } from "../../../../content/load/summary.ts";
import type { Pack } from "../../../packs/pack.ts";
import { CLASSIC } from "../../../packs/shipped.ts";
import { Problems } from "./problems.tsx";

const MOST_NAMED = 24;
const FROM = { shipped: "Comes with the game", installed: "Installed", served: "Served from its folder" } as const;

function some(names: readonly string[]): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function Additions({ additions }: { additions: readonly Addition[] }): VNode {
  if (additions.length === 0) return <p class="dim">Nothing yet.</p>;
  return (
    <dl>
      {additions.map(({ kind, added, replaced }) => (
        <div key={kind}>
          <dt>
            {kind.replace("npc_templates", "creatures").replaceAll("_", " ")}{" "}
            <span class="dim">{added.length + replaced.length}</span>
          </dt>
          <dd>{some(added)}{replaced.length > 0 && <p class="notable">Replaces {some(replaced)}</p>}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  pack: Pack;
  isOn: boolean;
  /** The names of the packs that it requires, but for the base. */
  needs: readonly string[];
  onFlip: () => void;
  onRemove: () => void;
  onFault: (fault: unknown) => void;
}

export function PackCard({ pack, isOn, needs, onFlip, onRemove, onFault }: Props): VNode {
  const { manifest: { name, version }, from, warnings } = pack;
  const fetched = useSignal<readonly Addition[]>();
  const additions = pack === CLASSIC ? fetched.value : pack.additions;
  function fetchAdditions(): void {
    if (!additions) import("../../../packs/classic.ts").then((classic) => fetched.value = classic.additions, onFault);
  }
  return (
    <li class="pack" data-on={isOn}>
      <label>
        <input type="checkbox" checked={isOn} disabled={from === "served"} onChange={onFlip} />
        <span>
          <b>{name}</b>
          <small>Version {version} · {FROM[from]}{needs.length > 0 && ` · Needs ${needs.join(", ")}`}</small>
        </span>
      </label>
      {from === "installed" && <button type="button" aria-label={`Remove ${name}`} onClick={onRemove}>Remove</button>}
      <details open={from === "installed"} onToggle={fetchAdditions}>
        <summary>What it adds</summary>
        {additions && <Additions additions={additions} />}
      </details>
      {warnings.length > 0 && (
        <details>
          <summary>Warnings: {warnings.length}</summary>
          <Problems problems={warnings} />
        </details>
      )}
    </li>
  );
}
