import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listed } from "../../../../core/rules/words.ts";
import { ACTION_NAMES, type ActionName, ACTIONS, GROUPS } from "../../../input/actions.ts";
import { adopt, isChord, keymap, watchLayout } from "../../../input/bindings.ts";
import { capFor, type Key } from "../../../input/key_label.ts";
import { Keymap, MOST_KEYS } from "../../../input/keymap.ts";
import { ChoiceList } from "../../parts/choice_list.tsx";
import { Confirm, Dialog } from "../../parts/dialog.tsx";

/** A key that was asked for, in the place of an old one or beside the rest, but that other actions have. */
interface Wish {
  readonly name: ActionName;
  readonly old?: Key;
  readonly key: Key;
}

function cap(key: Key): string {
  return capFor(key, keymap.value.layout);
}

function quoted(names: readonly ActionName[]): string {
  return listed(names.map((name) => `“${ACTIONS[name].words}”`));
}

function Conflict({ wish: { name, old, key }, onClose }: { wish: Wish; onClose: () => void }): VNode {
  const rivals = keymap.value.rivalsOf(name, key);
  const swapped = keymap.value.swapped(name, old, key);
  const title = `${cap(key)} is taken`;
  const taken = (
    <p class="taken">
      {cap(key)} is the key for {quoted(rivals)}, which can be needed at the same time as {quoted([name])}.
    </p>
  );
  if (rivals.some((rival) => ACTIONS[rival].isFixed)) {
    return (
      <Dialog title={title} onClose={onClose}>
        {taken}
        <p>It cannot be changed. Choose another key.</p>
      </Dialog>
    );
  }
  function answer(yes: boolean): void {
    if (yes) adopt(swapped);
    onClose();
  }
  return (
    <Confirm question={title} verb={old ? "Swap" : "Take it"} refusal="Cancel" onAnswer={answer}>
      {taken}
      {[name, ...rivals].map((one) => (
        <p key={one} class="dim">{quoted([one])} would have {swapped.keysOf(one).map(cap).join(", ") || "no key"}.</p>
      ))}
    </Confirm>
  );
}

/** Pressed, it waits for the key that is to take its place. */
function KeyButton({ name, old, onConflict }: Omit<Wish, "key"> & { onConflict: (wish: Wish) => void }): VNode {
  const waiting = useSignal(false);
  const button = useRef<HTMLButtonElement>(null);
  function bind(key: Key | undefined): void {
    waiting.value = false;
    if (key && keymap.value.rivalsOf(name, key).length > 0) onConflict({ name, old, key });
    else adopt(keymap.value.bound(name, old, key));
  }
  function onKeyDown(event: KeyboardEvent): void {
    // A key that is still held from choosing it must not press the button again.
    if (event.repeat && event.key !== "Tab") return event.preventDefault();
    const key = keymap.value.keyFrom(event, name);
    if (!waiting.value || isChord(event) || !key || key === "Tab" && event.shiftKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === "Escape") waiting.value = false;
    else bind(key === "Delete" ? undefined : key);
  }
  function wait(): void {
    // Safari gives no focus to a button that is clicked.
    button.current?.focus();
    waiting.value = !waiting.value;
  }
  const { words } = ACTIONS[name];
  return (
    <>
      <button
        ref={button}
        type="button"
        class={old ? "key" : "key add"}
        aria-label={waiting.value ? `Press a key for ${words}` : old ? `${words}: ${cap(old)}` : `${words}: add a key`}
        aria-pressed={waiting.value}
        onClick={wait}
        onKeyDown={onKeyDown}
        onBlur={() => waiting.value = false}
      >
        {waiting.value ? "Press a key…" : old ? cap(old) : "Add"}
      </button>
      {waiting.value && old && (
        <button
          type="button"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => bind(undefined)}
        >
          Remove
        </button>
      )}
    </>
  );
}

function ActionRow({ name, onConflict }: { name: ActionName; onConflict: (wish: Wish) => void }): VNode {
  const { words, isFixed } = ACTIONS[name];
  const keys = keymap.value.keysOf(name);
  return (
    <div class="setting binding">
      <span>{words}</span>
      <div>
        {isFixed
          ? <span class="dim">{keys.map(cap).join(" ")} (fixed)</span>
          : [...keys, undefined].slice(0, MOST_KEYS).map((old, index) => (
            <KeyButton key={index} name={name} old={old} onConflict={onConflict} />
          ))}
      </div>
    </div>
  );
}

/** A swap can leave one behind, and so can a layout that puts an action's letter on a key that steps. */
function standingConflicts(): string[] {
  return ACTION_NAMES.flatMap((name, index) =>
    keymap.value.keysOf(name).flatMap((key) =>
      keymap.value.rivalsOf(name, key).filter((rival) => ACTION_NAMES.indexOf(rival) > index)
        .map((rival) => `Conflict: ${quoted([name, rival])} are both on ${cap(key)}.`)
    )
  );
}

export function KeysPage(): VNode {
  const headings = Object.keys(GROUPS);
  const heading = useSignal(headings[0]!);
  const wish = useSignal<Wish>();
  const resetting = useSignal(false);
  useLayoutEffect(() => {
    const watching = new AbortController();
    watchLayout(watching.signal);
    return () => watching.abort();
  }, []);
  function reset(yes: boolean): void {
    if (yes) adopt(new Keymap());
    resetting.value = false;
  }
  return (
    <>
      <div class="setting">
        <ChoiceList
          label="Keys for"
          options={headings.map((one) => [one, one])}
          value={heading.value}
          onChoose={(to) => heading.value = to}
        />
        <button type="button" onClick={() => resetting.value = true}>Reset all keys</button>
      </div>
      <small class="dim">
        Choose a key, then press its replacement. Delete removes it, and Esc leaves it as it was.
      </small>
      <div role="status" class="bad conflicts">{standingConflicts().map((text) => <p key={text}>{text}</p>)}</div>
      <div>
        {GROUPS[heading.value]?.map((name) => (
          <ActionRow
            key={name}
            name={name}
            onConflict={(to) => wish.value = to}
          />
        ))}
      </div>
      {wish.value && <Conflict wish={wish.value} onClose={() => wish.value = undefined} />}
      {resetting.value && <Confirm question="Put every key back?" verb="Reset" refusal="Cancel" onAnswer={reset} />}
    </>
  );
}
