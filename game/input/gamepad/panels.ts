/** The pad on the action bar, and from there on the other panels round the picture. */
import type { Session } from "../../session/session.ts";
import { press } from "./controls.ts";
import type { Focus } from "./focus.ts";
import { Menu } from "./menus.ts";
import type { Reading } from "./reading.ts";
import type { Scheme } from "./scheme.ts";
import { isStop } from "./stops.ts";

/** The name of the button last pressed, where the ring begins next time. */
let lastPressed: string | undefined;

function nameOf(button: Element): string | undefined {
  return button.querySelector("span")?.textContent;
}

export class Panels implements Scheme {
  readonly #menu: Menu;
  #tray: Element | null = null;

  constructor(readonly session: Session, readonly hud: Element, readonly focus: Focus, readonly onLeave: () => void) {
    this.#menu = new Menu(hud, focus);
    const buttons = this.#buttonsIn(".actions nav");
    const first = buttons.find((button) => nameOf(button) === lastPressed) ?? buttons[0];
    focus.put(first, hud);
  }

  bindings(): ReturnType<Scheme["bindings"]> {
    const { session } = this;
    const isTrayOpen = session.aim.hand.tray.peek() !== undefined;
    return [
      { on: ["L"], does: "Move" },
      { on: ["A"], does: "Choose", run: () => this.#press() },
      { on: ["B"], does: "Back", run: () => isTrayOpen ? session.aim.openTray(undefined) : this.#leave() },
      { on: ["X"], run: () => this.#leave() },
      { on: ["Start"], does: "Pause", run: () => (this.#leave(), session.open("pause")) },
    ];
  }

  steer(reading: Reading, now: number, elapsed: number): void {
    const tray = this.hud.querySelector(".tray");
    if (tray !== this.#tray) {
      const opener = this.#buttonsIn(".actions nav").find((button) => nameOf(button) === lastPressed);
      this.focus.put(tray ? this.#buttonsIn(".tray")[0] : opener, this.hud);
    }
    this.#tray = tray;
    this.#menu.steer(reading, now, elapsed);
  }

  #buttonsIn(selector: string): HTMLElement[] {
    return [...this.hud.querySelectorAll(`${selector} button`)].filter(isStop);
  }

  /** The ring stays for a button that only unfolds more, or that was refused. */
  #press(): void {
    const { on } = this.focus;
    if (!on) return;
    const stays = on.matches("[aria-expanded], [aria-disabled=true], summary, select");
    if (!on.closest(".tray")) lastPressed = nameOf(on);
    press(on);
    if (!stays) this.#leave();
  }

  #leave(): void {
    if (this.session.aim.hand.tray.peek()) this.session.aim.openTray(undefined);
    this.focus.on?.blur();
    this.onLeave();
  }
}
