import type { VNode } from "preact";
import type { View } from "@theriapolis/core";
import { barActions } from "../../session/actions.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../parts/icon.tsx";
import { plural } from "../words.ts";

/** One line on what can be done now. */
function prompt({ fight, journey, discovered, creatures }: View, onMap: boolean): string | undefined {
  if (fight?.turn) {
    const { movement, action } = fight.turn;
    return `Your turn · ${plural(movement, "tile")} of movement · ${
      action ? "click a foe or press F to attack" : "action used"
    }`;
  }
  if (fight) return fight.active ? `${fight.active.name}'s turn` : "Something moves out of sight";
  if (journey) return "Travelling · Esc or zooming in halts";
  if (onMap) return "Click anywhere to travel there · scroll to zoom in · drag to pan";
  if (creatures.some(({ side }) => side === "hostile")) return "Foes in sight · they attack if you come near";
  return discovered.length <= 1 ? "WASD or click to walk · scroll to zoom out and travel · ? for help" : undefined;
}

export function ActionBar({ session }: { session: Session }): VNode {
  const view = session.view.value;
  const line = prompt(view, session.aim.onMap.value);
  return (
    <div class="actions">
      {line && <p class="prompt">{line}</p>}
      <nav class="panel" aria-label="Actions">
        {barActions(session).map(({ label, icon, key, hint, chosen, refused, run }) => (
          <button
            type="button"
            key={key}
            title={refused ?? hint}
            aria-pressed={chosen}
            aria-disabled={refused !== undefined}
            aria-keyshortcuts={key}
            onMouseDown={(event) => event.preventDefault()}
            onClick={run}
          >
            <kbd aria-hidden="true">{key}</kbd>
            <Icon name={icon} />
            {label}
          </button>
        ))}
      </nav>
    </div>
  );
}
