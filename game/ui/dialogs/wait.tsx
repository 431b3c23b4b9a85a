import type { ComponentChildren, VNode } from "preact";
import { observeQuarries, type Quarry } from "@theriapolis/core";
import type { IconName } from "../../../content/icon_names.ts";
import { earshot, nextDawning } from "../../../core/play/senses/mod.ts";
import { LONGEST } from "../../../core/play/senses/vigil.ts";
import { plural } from "../../../core/rules/words.ts";
import { type DayPhase, HOUR, MINUTE } from "../../../core/world/clock.ts";
import type { ActionName } from "../../input/actions.ts";
import { capOf, isKeyOf, withKeys } from "../../input/bindings.ts";
import { worded } from "../../input/touch.ts";
import { listenUntil, startFollowing, waitUntil } from "../../session/bar/senses.ts";
import type { Session } from "../../session/session.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon, Portrait } from "../parts/icon.tsx";
import { useKeys } from "../parts/use_keys.ts";
import { dayAndTime, percent } from "../../words.ts";

const PHASES: readonly (readonly [DayPhase, IconName])[] = [
  ["dawn", "sunrise"],
  ["morning", "sun"],
  ["evening", "sunset"],
  ["night", "moon"],
];

interface OptionProps {
  session: Session;
  label: string;
  note: string;
  /** Its number, or the action that has its key. */
  shortcut?: number | ActionName;
  focused?: boolean;
  refused?: string;
  begin: () => void;
  /** Its picture. */
  children: ComponentChildren;
}

function Option({ session, label, note, shortcut, focused, refused, begin, children }: OptionProps): VNode {
  function choose(): void {
    if (refused) return;
    session.open(undefined);
    begin();
  }
  const cap = typeof shortcut === "number" ? String(shortcut) : capOf(shortcut);
  useKeys((key, event) => {
    const isOurs = typeof shortcut === "string" ? isKeyOf(shortcut, event) : key === cap;
    if (isOurs && !event.repeat) choose();
    return isOurs;
  });
  return (
    <button
      type="button"
      aria-keyshortcuts={cap}
      aria-disabled={refused !== undefined}
      autofocus={focused}
      onClick={choose}
    >
      {children}
      <span>
        <b>{label}</b>
        <small>{refused ?? note}</small>
      </span>
      {cap && <kbd aria-hidden="true">{cap}</kbd>}
    </button>
  );
}

/** The soonest first. */
function spansFrom(clock: number): { label: string; icon: IconName; until: number }[] {
  return [
    { label: "Ten minutes", icon: "hourglass", until: clock + 10 * MINUTE },
    { label: "An hour", icon: "hourglass", until: clock + HOUR },
    ...PHASES.map(([phase, icon]) => ({ label: `Until ${phase}`, icon, until: nextDawning(clock, phase) }))
      .sort((a, b) => a.until - b.until),
  ];
}

function noteOn({ walking, tiles, chance }: Quarry): string {
  return `${walking ? "Walking, " : ""}${plural(tiles, "tile")} off · ${percent(chance)} unnoticed`;
}

function Quarries({ session }: { session: Session }): VNode {
  const { creatures } = session.latest.value;
  const rows = observeQuarries(session.game).flatMap((quarry) => {
    const creature = creatures.find(({ id }) => id === quarry.id);
    return creature ? [{ quarry, creature }] : [];
  });
  return (
    <section aria-label="Follow">
      <h3>Follow</h3>
      <p>
        {rows.length > 0
          ? "Keep a few tiles behind someone. It takes one Stealth check a day to go unnoticed."
          : "There is nobody in sight to follow."}
      </p>
      <div>
        {rows.map(({ quarry, creature: { id, name, look, side } }) => (
          <Option
            key={id}
            session={session}
            label={name}
            note={noteOn(quarry)}
            refused={quarry.refused}
            begin={() => startFollowing(session, id)}
          >
            <Portrait look={look} side={side} />
          </Option>
        ))}
      </div>
    </section>
  );
}

export function WaitDialog({ session }: { session: Session }): VNode {
  const { game, latest: { value: { clock } } } = session;
  return (
    <Dialog title="Wait, listen or follow" class="vigil" closeKey="wait" onClose={() => session.open(undefined)}>
      <section aria-label="Listen" class="listen">
        <Option
          session={session}
          label="Listen"
          note={`Stay until you overhear something, for up to ${
            plural(LONGEST.listen / MINUTE, "minute")
          }. You catch every word ` +
            `within ${earshot(game, "listening")} tiles, and less through a door or a wall.`}
          shortcut="listen"
          focused
          begin={() => listenUntil(session, clock + LONGEST.listen)}
        >
          <Icon name="human-ear" />
        </Option>
      </section>
      <section aria-label="Wait">
        <h3>Wait</h3>
        <p>Watch the world go by. It is no rest, and {worded(withKeys("[back] stops it"), "Stop ends it")}.</p>
        <div>
          {spansFrom(clock).map(({ label, icon, until }, index) => (
            <Option
              key={label}
              session={session}
              label={label}
              note={dayAndTime(until)}
              shortcut={index + 1}
              begin={() => waitUntil(session, until)}
            >
              <Icon name={icon} />
            </Option>
          ))}
        </div>
      </section>
      <Quarries session={session} />
    </Dialog>
  );
}
