import { Cursor } from "./cursor.ts";
import { type Signal, signal } from "@preact/signals";
import {
  type Command,
  type Game,
  type GameEvent,
  type LevelChoices,
  observe,
  observeCarriers,
  type Point,
  remembered,
  type View,
} from "@theriapolis/core";
import { around } from "../../core/math/grid.ts";
import type { Opening } from "../../core/play/story/mod.ts";
import { WORLD_TILE } from "../../core/world/scale.ts";
import { History } from "../replays/history.ts";
import { Stage } from "../render/stage.ts";
import { Aim } from "./aim.ts";
import { Attention } from "./attention.ts";
import { Chatter, sayingsOf, thoughtsOf } from "./chatter.ts";
import { direct } from "./direction.ts";
import { FEATURES } from "./features/features.ts";
import { FightRecord } from "./fight_record.ts";
import { loggedSince } from "./logged_since.ts";
import { Notices, noticesOf } from "./notices.ts";
import { Pilot } from "./pilot.ts";
import type { Saver } from "./saver.ts";

export type DialogName =
  | "pause"
  | "settings"
  | "save"
  | "load"
  | "bag"
  | "sheet"
  | "rest"
  | "help"
  | "party"
  | "hire"
  | "shop"
  | "talk"
  | "people"
  | "nearby"
  | "wait"
  | "law"
  | "journal"
  | "scent"
  | "inscription"
  | "gather"
  | "craft"
  | "road_event"
  | "passage"
  | "map_note"
  | "contracts"
  | "codex"
  | "scene"
  | "ending"
  | "companions"
  | "paper"
  | "card"
  | "aftermath"
  | "level_up";

/** What has been picked for a level that is not yet taken. */
export interface LevelPlan {
  readonly choices: LevelChoices;
  readonly roll: boolean;
}

/** How far from a changed tile, or a fire, the picture can differ. */
const REPAINT_TILES = { worked: 6, scenery_changed: 6, land_burnt: 3 * WORLD_TILE };

/** One game on the page: it sends commands, has their events acted out, and publishes what the panels show. */
export class Session {
  /** What the player has been shown so far. It catches up with the game when events have been acted out. */
  readonly view: Signal<View>;
  /** The game as it now is, for dialogs that change it. */
  readonly latest: Signal<View>;
  /** The id of the creature on the card. */
  readonly inspected: Signal<string> = signal("");
  /** The id of the member whose bag or sheet is on show. */
  readonly member: Signal<string> = signal("");
  /** The tile of the pile that the bag was opened to pick from. */
  searched: Point | undefined;
  /** The events of the command that ended the last fight. */
  readonly aftermath: Signal<readonly GameEvent[]> = signal([]);
  /** By member and level. They are kept here so as to outlast the dialog. */
  readonly levelPlans: Signal<Readonly<Record<string, LevelPlan>>> = signal({});
  /** The card that a new game begins with, until it is put away. */
  readonly opening: Signal<Opening | undefined> = signal();
  readonly dialog: Signal<DialogName | undefined> = signal();
  /** The unexpected error that has stopped play. The game may be half changed, and only its history is to be trusted. */
  readonly fault: Signal<string | undefined> = signal();
  readonly notices: Notices = new Notices(this.dialog);
  readonly speech: Chatter = new Chatter();
  readonly thoughts: Chatter = new Chatter();
  readonly attention: Attention = new Attention();
  readonly record: FightRecord = new FightRecord();
  readonly stage: Stage;
  readonly pilot: Pilot = new Pilot(this);
  readonly aim: Aim;
  readonly cursor: Cursor = new Cursor(this);

  constructor(readonly game: Game, readonly saver: Saver, readonly history: History = new History(game)) {
    this.view = signal(observe(game));
    this.latest = signal(this.view.value);
    this.stage = new Stage(game.ground, this.view.value, {
      onIdle: () => this.dialog.value || this.pilot.next(),
      onFrame: () => {
        this.cursor.refresh();
        this.aim.refresh();
      },
      expecting: () => this.pilot.steering,
      remembered: (area) => remembered(game, area),
      carriers: () => observeCarriers(game),
    });
    this.aim = new Aim(this);
    direct(this.stage, this.view.value);
    // A new game has had no command yet, but its hero has had a first thought.
    this.thoughts.hear(thoughtsOf(game.events, this.view.value));
    this.open(this.view.value.law.arrest ? "law" : undefined);
    for (const notice of this.record.entrances(game, this.view.value)) this.notices.post(notice);
    for (const { heed } of FEATURES) heed?.(this, [], this.view.value);
  }

  /** Applies a command, or tells the player why not. */
  send(command: Command): boolean {
    if (this.fault.peek() !== undefined) return false;
    try {
      return this.#carryOut(command);
    } catch (error) {
      // Here and now, since a caller might catch it, or save, before the page hears of it.
      this.fail(error);
      throw error;
    }
  }

  /** Stops play, and all saving of this game, for good. */
  fail(error: unknown): void {
    if (this.fault.peek() !== undefined) return;
    this.saver.halt();
    this.stage.close();
    // Only some browsers begin a stack with the message.
    const stack = error instanceof Error && error.stack || "";
    this.fault.value = stack.startsWith(String(error)) ? stack : `${error}\n${stack}`.trim();
  }

  #carryOut(command: Command): boolean {
    this.saver.beforeCommand();
    const result = this.history.apply(command);
    if (!result.ok) {
      this.notices.tell(result.reason);
      return false;
    }
    const { events } = result;
    this.notices.moveOn();
    const after = this.latest.value = observe(this.game);
    this.saver.afterCommand(events);
    // A walk lights its way as it goes. A fight's panels wait for its blows to land.
    const waits = this.view.value.fight !== undefined || events.some(({ type }) => type === "fight_ended");
    if (!waits) this.#present(after, events);
    else if (after.fight) {
      this.stage.show(after);
      direct(this.stage, after, events);
    }
    this.stage.troupe.perform(events, after, () => {
      this.stage.troupe.settle(after);
      if (waits) this.#present(after, events);
    });
    this.stage.wake();
    return true;
  }

  /** Sends a command from a dialog, which hides the log, and returns what the log gained. */
  sendAndRecount(command: Command): string {
    const before = this.latest.peek().logged;
    this.send(command);
    return loggedSince(this.latest.peek(), before).map(({ text }) => text).join(" ");
  }

  showCard(id: string | undefined): void {
    if (id === undefined) return;
    this.inspected.value = id;
    this.open("card");
  }

  /** Left out, the member is whichever has the turn, or else the hero. */
  showMember(page: "bag" | "sheet", id?: string, searched?: Point): void {
    const { fight, hero, party } = this.latest.value;
    this.member.value = id ?? (party.find((member) => member.id === fight?.active?.id) ?? hero).id;
    this.searched = searched;
    this.open(page);
  }

  /** With none, the player is back in the street, or in the talk that another dialog was opened from, or at a scene. */
  open(dialog: DialogName | undefined): void {
    this.dialog.value = dialog ?? (this.latest.peek().talk.conversation && "talk") ??
      FEATURES.map(({ waiting }) => waiting?.(this)).find(Boolean);
    this.pilot.letGo();
    this.stage.wake();
  }

  close(): void {
    this.speech.hush();
    this.thoughts.hush();
    this.stage.close();
    this.saver.close();
  }

  #present(view: View, events: readonly GameEvent[]): void {
    this.view.value = view;
    this.stage.show(view);
    this.pilot.heed(events);
    this.attention.heed(events, view);
    this.record.heed(events, view);
    if (view.talk.conversation || view.fight || view.journey) this.opening.value = undefined;
    if (events.some(({ type }) => type === "fight_began")) this.notices.shown.value = [];
    if (!view.fight) this.notices.lowerBanners();
    for (const event of events) {
      if (event.type === "worked" || event.type === "scenery_changed" || event.type === "land_burnt") {
        this.stage.repaint(around(event.at, REPAINT_TILES[event.type]));
      }
      if (event.type === "examined") this.showCard(event.who);
      if (event.type === "talk_began") this.open("talk");
      if (event.type === "arrested" || event.type === "rummaged") this.open("law");
      if (event.type === "fight_ended" && !view.over) {
        this.aftermath.value = events;
        this.open("aftermath");
      }
    }
    if (this.dialog.peek() === "talk" && !view.talk.conversation) this.open(undefined);
    if (view.journey || events.some(({ type }) => type === "talk_began")) this.speech.hush();
    else this.speech.hear(sayingsOf(events, view));
    this.thoughts.hear(thoughtsOf(events, view));
    for (const notice of [...noticesOf(events, view), ...this.record.entrances(this.game, view)]) {
      this.notices.post(notice);
    }
    direct(this.stage, view, events);
    for (const { heed } of FEATURES) heed?.(this, events, view);
  }
}
