import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import type { Choice, FightView } from "@theriapolis/core";
import { plural } from "../../../core/rules/words.ts";
import { capOf, withKeys } from "../../input/bindings.ts";
import { byTouch, worded } from "../../input/touch.ts";
import { padWording } from "../../input/gamepad.ts";
import type { BarAction } from "../../session/bar/action.ts";
import { barOf } from "../../session/bar/bar.ts";
import type { Session } from "../../session/session.ts";
import { Icon } from "../parts/icon.tsx";
import { dotted } from "../../words.ts";
import { errandPrompt } from "./errand_prompt.ts";
import { HintLine } from "./hint_line.tsx";
import { Terms } from "./terms.tsx";
import { TouchButtons } from "./touch_buttons.tsx";

const AIMING: Readonly<Record<Choice["aim"], string>> = {
  foe: "click a foe, or [target] and [act]",
  ally: "click a friend, or [target] and [act]",
  tile: "click a spot, or [north][west][south][east] and [act]",
  nothing: "[act] to confirm, [back] to cancel",
};

const POINTING =
  "[north][west][south][east] move the cursor · [target] jumps to the next · [confirm] clicks · [back] puts it away";
const AIMING_BY_TOUCH: Readonly<Record<Choice["aim"], string>> = {
  foe: "tap a foe twice",
  ally: "tap a friend twice",
  tile: "tap a spot twice",
  nothing: "confirm or cancel",
};
/** Where the bar is short of room, these wait behind "More". */
const SELDOM: readonly BarAction["does"][] = ["wait", "march", "codex", "craft", "sheet", "party"];

function TurnPrompt({ fight: { active, turn }, choice }: { fight: FightView; choice?: Choice }): VNode {
  if (!turn) return <p class="prompt">{active ? `${active.name}'s turn` : "Something moves out of sight"}</p>;
  const { movement, actions, strikes, bonus } = turn;
  return (
    <p class="prompt turn">
      <b>{active?.name}</b>
      <span class={movement > 0 ? "pip" : "pip spent"}>{plural(movement, "tile")}</span>
      <span class={actions + strikes > 0 ? "pip" : "pip spent"}>
        {actions === 0 && strikes > 0 ? plural(strikes, "attack") : actions > 1 ? plural(actions, "action") : "Action"}
      </span>
      <span class={bonus ? "pip" : "pip spent"}>Bonus</span>
      {choice && !choice.refused && (
        <span class="aiming">{choice.name}: {worded(withKeys(AIMING[choice.aim]), AIMING_BY_TOUCH[choice.aim])}</span>
      )}
    </p>
  );
}

function Button({ action }: { action: BarAction }): VNode {
  const { label, icon, does, hint, tag, mp, count, chosen, open, faint, urged, discreet, refused, run, point } = action;
  const key = capOf(does);
  return (
    <button
      type="button"
      class={urged ? "urged" : faint ? "faint" : discreet ? "discreet" : ""}
      title={point ? undefined : refused ?? hint}
      aria-description={dotted(
        tag,
        mp !== undefined && `${mp} MP`,
        count !== undefined && `${count} left`,
        refused ?? hint,
      )}
      data-seldom={SELDOM.includes(does) || undefined}
      aria-pressed={chosen}
      aria-expanded={open}
      aria-disabled={refused !== undefined}
      aria-keyshortcuts={key}
      onPointerEnter={({ pointerType }) => pointerType === "touch" || point?.(true)}
      onPointerLeave={() => point?.(false)}
      onClick={run}
    >
      <kbd class={/^\d$/.test(key ?? "") ? "digit" : undefined} aria-hidden="true">{key}</kbd>
      <Icon name={icon} />
      <span>{label}</span>
      <small aria-hidden="true">
        {tag && <data>{tag}</data>}
        {mp !== undefined && <data class="mp">{mp} MP</data>}
        {count !== undefined && <data>×{count}</data>}
      </small>
    </button>
  );
}

function withButtons(actions: readonly BarAction[] = []): BarAction[] {
  return actions.filter(({ unlisted }) => !unlisted);
}

export function ActionBar({ session }: { session: Session }): VNode {
  const { aim, view: { value: view } } = session;
  const { slots = [], tray, ...rows } = barOf(session);
  const [offers, main] = [withButtons(rows.offers), withButtons(rows.main)];
  const isUnfolded = useSignal(false);
  useSignalEffect(() => void (session.dialog.value && (isUnfolded.value = false)));
  const line = errandPrompt(view, aim.onMap.value, offers.length);
  return (
    <div class="actions">
      {byTouch.value && <TouchButtons session={session} />}
      {view.lessons?.hint && <HintLine session={session} hint={view.lessons.hint} />}
      {view.fight && <Terms session={session} fight={view.fight} />}
      {session.cursor.isUp && !padWording.value
        ? <p class="prompt">{withKeys(POINTING)}</p>
        : view.fight
        ? <TurnPrompt fight={view.fight} choice={tray ? undefined : aim.hand.choice.value} />
        : line && <p class="prompt">{withKeys(line)}</p>}
      {tray && (
        <nav key={tray.label} class="panel tray" aria-label={tray.label}>
          {tray.actions.map((action, index) => <Button key={index} action={action} />)}
        </nav>
      )}
      {offers.length > 0 && (
        <nav class="offers" aria-label="Here">
          {offers.map((action, index) => <Button key={`${index} ${action.label}`} action={action} />)}
        </nav>
      )}
      <nav class="panel bar" aria-label="Actions">
        {slots.map((action, index) => action ? <Button key={index} action={action} /> : <i key={index} />)}
        {slots.length > 0 && <hr />}
        {main.map((action) => <Button key={action.label} action={action} />)}
        {!view.fight && (
          <button
            type="button"
            class="more"
            aria-expanded={isUnfolded.value}
            onClick={() => isUnfolded.value = !isUnfolded.value}
          >
            <Icon name="hamburger-menu" />
            <span>More</span>
          </button>
        )}
      </nav>
    </div>
  );
}
