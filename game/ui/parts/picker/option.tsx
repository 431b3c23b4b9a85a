/** Cards that are radio buttons or check boxes, and the headings over them. */
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId } from "preact/hooks";
import type { Look } from "../../../../core/rules/content.ts";
import { Icon, Portrait } from "../icon.tsx";
import { SEE_THROUGH } from "../popover.tsx";
import { WordsTakeTab } from "../rules_text.tsx";

const Group = createContext({ name: "", many: false });

export function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

interface OptionsProps {
  label: string;
  /** Whether several can be chosen. */
  many?: boolean;
  class?: string;
  children: ComponentChildren;
}

export function Options({ label, many = false, class: kind = "", children }: OptionsProps): VNode {
  return (
    <div class={`options ${kind}`} role={many ? "group" : "radiogroup"} aria-label={label}>
      <Group.Provider value={{ name: useId(), many }}>{children}</Group.Provider>
    </div>
  );
}

interface OptionProps {
  name: string;
  look?: Look;
  icon?: string;
  /** A line under the name. */
  terms?: ComponentChildren;
  /** Marks it as suggested. */
  fit?: string | false;
  chosen: boolean;
  onPick: () => void;
  children?: ComponentChildren;
}

export function Option({ name, look, icon, terms, fit, chosen, onPick, children }: OptionProps): VNode {
  const group = useContext(Group);
  const id = useId();
  return (
    <label class="option" style={{ "--tint": look?.colour }}>
      <input
        type={group.many ? "checkbox" : "radio"}
        name={group.name}
        aria-label={name}
        aria-describedby={`${id}-fit ${id}-terms ${id}-body`}
        checked={chosen}
        onChange={onPick}
        {...SEE_THROUGH}
      />
      {look ? <Portrait look={look} /> : icon && <Icon name={icon} />}
      <span class="caption">
        <b>{name}</b>
        {terms && (
          <small id={`${id}-terms`}>
            <WordsTakeTab.Provider value={chosen}>{terms}</WordsTakeTab.Provider>
          </small>
        )}
      </span>
      {fit && <span id={`${id}-fit`} class="fit">{fit}</span>}
      {children && (
        <div id={`${id}-body`} class="body">
          <WordsTakeTab.Provider value={chosen}>{children}</WordsTakeTab.Provider>
        </div>
      )}
    </label>
  );
}

interface SectionProps {
  title: string;
  note?: string;
  /** How many have been chosen, `of` how many are to be. */
  made?: number;
  of?: number;
  children: ComponentChildren;
}

export function Section({ title, note, made = 0, of, children }: SectionProps): VNode {
  return (
    <section class="part" data-unfinished={of !== undefined && made !== of || undefined}>
      <header>
        <h3>{title}</h3>
        {note && <small>{note}</small>}
        {of !== undefined && <small class={made === of ? "good" : "notable"}>{made} of {of} chosen</small>}
      </header>
      {children}
    </section>
  );
}
