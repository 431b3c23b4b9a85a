import type { VNode } from "preact";
import type { Choice, FightView, View } from "@theriapolis/core";
import { plural } from "../../../core/rules/words.ts";
import type { BarAction } from "../../session/bar/action.ts";
import { barOf } from "../../session/bar/bar.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../parts/icon.tsx";

const AIMING: Readonly<Record<Choice["aim"], string>> = {
  foe: "click a foe, or T and F",
  ally: "click a friend, or T and F",
  tile: "click a spot, or arrows and F",
  nothing: "F to confirm, Esc to cancel",
};

function errandPrompt({ journey, discovered, creatures, party, sneaking }: View, onMap: boolean): string | undefined {
  if (journey) return "Travelling · Esc or zooming in halts";
  if (onMap) return "Click anywhere to travel there · scroll to zoom in · drag to pan";
  if (creatures.some(({ side }) => side === "hostile")) {
    return sneaking
      ? "Sneaking · within 8 tiles, they roll to notice you"
      : "Foes in sight · they attack from 8 tiles, unless you sneak";
  }
  if (discovered.length > 1) return undefined;
  return party.length === 1
    ? "WASD or click to walk · hire companions at the inn · scroll out to travel · ? for help"
    : "Scroll out and click the map to travel · P sets who you steer";
}

function TurnPrompt({ fight: { active, turn }, choice }: { fight: FightView; choice?: Choice }): VNode {
  if (!turn) return <p class="prompt">{active ? `${active.name}'s turn` : "Something moves out of sight"}</p>;
  const { movement, actions, strikes, bonus } = turn;
  return (
    <p class="prompt">
      <b>{active?.name}</b>
      <span class={movement > 0 ? "pip" : "pip spent"}>{plural(movement, "tile")}</span>
      <span class={actions + strikes > 0 ? "pip" : "pip spent"}>
        {actions === 0 && strikes > 0 ? plural(strikes, "attack") : actions > 1 ? plural(actions, "action") : "Action"}
      </span>
      <span class={bonus ? "pip" : "pip spent"}>Bonus</span>
      {choice && !choice.refused && <span>{choice.name}: {AIMING[choice.aim]}</span>}
    </p>
  );
}

function Buttons({ actions, label }: { actions: readonly BarAction[]; label: string }): VNode {
  return (
    <nav class="panel" aria-label={label}>
      {actions.map(({ label, icon, key, hint, count, chosen, urged, refused, run, point }) => (
        <button
          type="button"
          key={label}
          class={urged ? "urged" : ""}
          title={point ? undefined : refused ?? hint}
          aria-label={label}
          aria-description={refused ?? hint}
          aria-pressed={chosen}
          aria-disabled={refused !== undefined}
          aria-keyshortcuts={key}
          onPointerEnter={({ pointerType }) => pointerType === "touch" || point?.(true)}
          onPointerLeave={() => point?.(false)}
          onClick={run}
        >
          <kbd>{key}</kbd>
          {count !== undefined && <data>×{count}</data>}
          <Icon name={icon} />
          <span>{label}</span>
        </button>
      ))}
    </nav>
  );
}

export function ActionBar({ session }: { session: Session }): VNode {
  const { aim, view: { value: view } } = session;
  const { main, tray } = barOf(session);
  const line = errandPrompt(view, aim.onMap.value);
  return (
    <div class="actions">
      {view.fight ? <TurnPrompt fight={view.fight} choice={aim.choice.value} /> : line && <p class="prompt">{line}</p>}
      {tray.length > 0 && <Buttons actions={tray} label="More actions" />}
      <Buttons actions={main} label="Actions" />
    </div>
  );
}
