import type { ComponentChildren, VNode } from "preact";
import { type Command, whyNot } from "@theriapolis/core";
import type { Odds, Risk } from "../../../../core/play/law/view.ts";
import { checkName } from "../../../../core/rules/checks.ts";
import type { Session } from "../../../session/session.ts";
import { Icon, Portrait } from "../../parts/icon.tsx";
import { percent } from "../../../words.ts";

const MOST_FACES = 6;

export function oddsText({ skill, dc, chance }: Odds): string {
  return `${checkName(skill)} DC ${dc} · ${percent(chance)}`;
}

export function Watchers({ watchers }: Pick<Risk, "watchers">): VNode {
  const more = watchers.length - MOST_FACES;
  return (
    <section class="watchers" aria-label="Who is watching">
      <p class={watchers.length > 0 ? "bad" : "good"}>
        <Icon name={watchers.length > 0 ? "eyeball" : "sight-disabled"} />{" "}
        {watchers.length > 0 ? "Watching you" : "You see nobody watching"}
      </p>
      <ul>
        {watchers.slice(0, MOST_FACES).map(({ id, name, look, isWatch }) => (
          <li key={id} class={isWatch ? "bad" : ""}>
            <Portrait look={look} side="neutral" /> {name} {isWatch && "(the watch)"}
          </li>
        ))}
        {more > 0 && <li class="dim">and {more} more</li>}
      </ul>
    </section>
  );
}

interface OptionProps {
  session: Session;
  command: Command;
  icon: string;
  label: string;
  /** What is done in place of closing the dialog and sending the command. */
  onChoose?: () => void;
  /** What it costs or risks. The reason that it is refused takes its place. */
  children: ComponentChildren;
}

export function Option({ session, command, icon, label, onChoose, children }: OptionProps): VNode {
  const refused = whyNot(session.game, command);
  function choose(): void {
    if (refused) return;
    if (onChoose) return onChoose();
    session.open(undefined);
    session.send(command);
  }
  return (
    <button type="button" class="course" aria-disabled={refused !== undefined} onClick={choose}>
      <Icon name={icon} />
      <span>
        <b>{label}</b>
        <small>{refused ?? children}</small>
      </span>
    </button>
  );
}

/** It takes the focus, so that a key pressed once too often commits no crime. */
export function Leave({ label, onLeave }: { label: string; onLeave: () => void }): VNode {
  return <button type="button" autofocus onClick={onLeave}>{label}</button>;
}
