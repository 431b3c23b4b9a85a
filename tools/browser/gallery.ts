/// <reference lib="dom" />
/** Opens every screen and dialog in turn, in one page, as a player would from a staged save. */
import type { Page } from "playwright-core";
import type { DialogName } from "../../game/session/session.ts";
import { type Content, saveGame } from "../../mod.ts";
import * as player from "./player.ts";
import { type Moment, MOMENTS } from "./staged_moments.ts";

interface Exhibit {
  /** The game that it is opened from. Left out, it is opened from the title. */
  readonly from?: Moment;
  /** What opens it, in order: a key, the name of a button, or anything else. */
  readonly by: readonly (string | RegExp | ((page: Page) => Promise<unknown>))[];
  /** A selector that matches once it is open. */
  readonly shows: string;
  /** A selector of the buttons that turn its pages, if not the usual tabs. */
  readonly tabs?: string;
  /** Whether it takes more than Esc to put things back as they were. */
  readonly lasts?: true;
}

const TABS = "dialog [role=group][aria-label=Page] > button";

const dialog = (name: string) => `dialog[aria-label="${name}"]`;

const first = (selector: string) => (page: Page) => page.locator(selector).first().click();
const method = (name: string) => (page: Page) => page.getByRole("radio", { name }).check();

function fail(page: Page): Promise<void> {
  return page.evaluate(() => void dispatchEvent(new ErrorEvent("error", { error: new Error("A staged error") })));
}

/** A dialog that is left out of this is a type error. */
const DIALOGS: Readonly<Record<DialogName, Exhibit>> = {
  pause: { from: "street", by: ["Escape"], shows: dialog("Paused") },
  save: { from: "street", by: ["Escape", /^Save$/], shows: "dialog.saves" },
  load: { from: "street", by: ["Escape", /^Load$/], shows: "dialog.saves .save-card" },
  settings: { from: "street", by: ["Escape", /^Settings$/], shows: "dialog.settings" },
  help: { from: "street", by: ["?"], shows: "dialog.help" },
  bag: { from: "street", by: ["i"], shows: ".bag", tabs: ":not(*)" },
  sheet: { from: "street", by: ["k"], shows: ".full-sheet", tabs: ":not(*)" },
  party: { from: "street", by: ["p"], shows: "dialog.tactics" },
  companions: {
    from: "street",
    by: ["p", (page) => page.locator("dialog .tabs button").nth(1).click(), /^Talk$/],
    shows: "dialog.chat",
  },
  nearby: { from: "street", by: ["/"], shows: "dialog.nearby .deed" },
  people: { from: "street", by: ["u"], shows: "dialog" },
  wait: { from: "street", by: ["y"], shows: "dialog.vigil" },
  law: { from: "street", by: ["1"], shows: "dialog.law" },
  journal: { from: "street", by: ["j"], shows: "dialog.journal" },
  codex: { from: "street", by: ["0"], shows: "dialog.codex" },
  scent: { from: "street", by: ["3"], shows: "dialog.scents" },
  craft: { from: "street", by: ["6"], shows: "dialog.craft" },
  card: { from: "street", by: ["v"], shows: "dialog" },
  map_note: { from: "street", by: ["m", "9"], shows: "dialog.map-note", lasts: true },
  rest: { from: "inn", by: ["r"], shows: "dialog.resting" },
  hire: { from: "inn", by: ["h"], shows: "dialog.hire" },
  passage: { from: "inn", by: ["8"], shows: "dialog.passage" },
  shop: { from: "smithy", by: ["b"], shows: "dialog.shop" },
  talk: { from: "talk", by: [], shows: "dialog.talk" },
  level_up: { from: "levelled", by: ["l"], shows: "dialog.levelling" },
  contracts: { from: "board", by: ["f"], shows: "dialog.contracts" },
  gather: { from: "foraging", by: ["f"], shows: ".thicket" },
  inscription: { from: "inscription", by: ["f"], shows: "dialog.inscription" },
  road_event: { from: "road", by: [], shows: "dialog.road-event", lasts: true },
  paper: { from: "paper", by: [], shows: "dialog.paper" },
  scene: { from: "scene", by: [], shows: "dialog.story-scene" },
  ending: { from: "ended", by: ["j", "1", /Read the ending again/], shows: "dialog.ending" },
  aftermath: { from: "winning", by: [player.engage, player.fightItOut], shows: "dialog" },
};

const SCREENS = {
  title: { by: [], shows: ".title:has(.crest .portrait)" },
  packs: { by: [/^Packs$/], shows: "dialog.packs .pack" },
  credits: { by: [/^Credits$/], shows: "dialog.credits" },
  creation: { by: [/^New game$/], shows: ".creation", tabs: "nav[aria-label=Steps] > button", lasts: true },
  point_buy: { by: [/^New game$/, /^Abilities$/, method("Point buy")], shows: ".points", lasts: true },
  rolling: { by: [/^New game$/, /^Abilities$/, method("Roll 4d6")], shows: ".throw", lasts: true },
  opening: { by: [/^Quick start$/], shows: "canvas[aria-busy=false]", lasts: true },
  street: { from: "street", by: [], shows: ".hud" },
  map: { from: "inn", by: ["m"], shows: ".hud", lasts: true },
  fight: { from: "fight", by: [], shows: ".hud.fighting" },
  foe_card: { from: "fight", by: ["t", "v"], shows: "dialog .sheet", lasts: true },
  deleting: { from: "street", by: ["Escape", /^Load$/, /^Delete/], shows: "dialog + dialog, dialog dialog" },
  buying: { from: "smithy", by: ["b", first(".wares > button")], shows: ".shop .inspector h3" },
  levelled: { from: "levelled", by: ["l", /^Choose for me/, /^Take level/], shows: ".reached", lasts: true },
  road_result: { from: "road", by: [first(".choices button")], shows: ".road-event .result", lasts: true },
  epilogue: { from: "ended", by: ["j", "1", /Read the ending again/, /^Next$/], shows: ".ending article h3" },
  theft: { from: "chest", by: ["f"], shows: "dialog.law" },
  arrest: { from: "arrest", by: [], shows: "dialog.law" },
  fishing: { from: "fishing", by: ["f"], shows: ".river" },
  mining: { from: "mining", by: ["f"], shows: ".quarry" },
  death: { from: "fallen", by: [], shows: "dialog.death" },
  fault: { from: "smithy", by: [fail], shows: ".fault", lasts: true },
} as const satisfies Record<string, Exhibit>;

const EXHIBITS: readonly (readonly [string, Exhibit])[] = Object.entries({ ...SCREENS, ...DIALOGS });

export const EXHIBIT_NAMES: readonly string[] = EXHIBITS.map(([name]) => name);

export function namesFrom(moment: Moment): string[] {
  return EXHIBITS.filter(([, { from }]) => from === moment).map(([name]) => name);
}

async function open(page: Page, { from, by, shows }: Exhibit): Promise<void> {
  for (const step of by) {
    if (typeof step === "function") await step(page);
    else if (step instanceof RegExp) await player.press(page, step);
    else if (from) await player.type(page, step);
    else await page.keyboard.press(step);
  }
  await page.locator(shows).first().waitFor();
}

async function* pagesOf(page: Page, name: string, { tabs = TABS }: Exhibit): AsyncGenerator<string> {
  const buttons = await page.locator(tabs).all();
  if (buttons.length === 0) yield name;
  for (const button of buttons) {
    await button.click();
    const label = await button.getAttribute("aria-label") ?? await button.innerText();
    yield `${name}-${label.toLowerCase().match(/\w+/g)?.join("_")}`;
  }
}

/** Returns whether Esc has closed every dialog. */
async function putAway(page: Page): Promise<boolean> {
  const dialogs = page.locator("dialog");
  for (let tries = 0; tries < 3 && await dialogs.count() > 0; tries++) await page.keyboard.press("Escape");
  return await dialogs.count() === 0;
}

/**
 * Yields a name, such as `shop` or `journal-people`, while that screen is on show. `page` is at the title, and `only`
 * picks from `EXHIBIT_NAMES`. Those that share a save come together, so that it is loaded once.
 */
export async function* gallery(page: Page, content: Content, only = EXHIBIT_NAMES): AsyncGenerator<string> {
  const wanted = EXHIBITS.filter(([name]) => only.includes(name));
  let isFresh = true;
  for (const [moment, exhibits] of Map.groupBy(wanted, ([, { from }]) => from)) {
    const save = moment && saveGame(MOMENTS[moment](content));
    let isReady = false;
    for (const [name, exhibit] of exhibits.sort(([, a], [, b]) => Number(!!a.lasts) - Number(!!b.lasts))) {
      if (!isReady && !isFresh) await page.reload();
      if (!isReady && save) await player.importSave(page, save);
      isFresh = false;
      await open(page, exhibit).catch((cause) => Promise.reject(new Error(`"${name}" did not open.`, { cause })));
      yield* pagesOf(page, name, exhibit);
      isReady = !exhibit.lasts && await putAway(page);
    }
  }
}
