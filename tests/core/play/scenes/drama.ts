/** A small story with a scene, leads, two bands and an ending, in a world with no other. */
import type { Content, Game } from "../../../../core/mod.ts";
import { callFor } from "../../../../core/play/quests/mod.ts";
import { messages, packOf, unproved } from "../../../content/packs.ts";
import { settle } from "../../../support/games.ts";
import { present } from "../../../support/present.ts";
import { END, flagged, gameUnder, quest, waiting } from "../quests/tales.ts";

export const INN = { town: "millhaven", at: "The Last Shift" };
const SQUARE = { town: "millhaven", at: "square" };

function banded(id: string, roles: object): object {
  const objectives = [{ text: "Beat {gang}", when: { test: "beaten", role: "gang" }, mark: "gang" }];
  const fight = {
    id: "fight",
    text: "Fight.",
    outcomes: [{ type: "post_foes", role: "gang" }],
    objectives,
    next: "end",
  };
  return quest(id, { roles, stages: [waiting("post", "fight"), fight, END] });
}

const GANG = { is: "band", name: "the gang", foes: ["giant_rat", "giant_rat"], leader: "Scab", banner: "Mine!" };
const SCENE = {
  title: "The matter in {town}",
  who: "voss",
  later: "Make up your mind",
  text: [{ when: flagged("asked"), text: "Again." }, { text: "One.\nTwo." }],
  more: [{ when: flagged("never"), text: "Unseen." }, { text: "Three." }],
  choices: [
    { id: "ask", prompt: "Ask", outcomes: [{ type: "flag", flag: "asked" }, { type: "fangs", amount: 5 }], to: "pick" },
    { id: "grey", prompt: "Bribe", when: flagged("never"), needs: "You cannot.", to: "end" },
    { id: "hidden", prompt: "Secret", when: flagged("never"), to: "end" },
    {
      id: "close",
      prompt: "Close it",
      result: "It is closed.",
      outcomes: [
        { type: "learn", fact: "odo_framed" },
        { type: "level", level: 3 },
        { type: "ending", ending: "tale_end" },
        { type: "ending", ending: "tale_other" },
      ],
      to: "end",
    },
  ],
};
const LEADS = [
  { text: "Closed", when: flagged("never"), person: "drin" },
  { text: "The overseer", person: "voss" },
  { text: "The inn", spot: INN },
];
const QUESTS = [
  quest("choice", { stages: [{ id: "pick", text: "Pick.", scene: SCENE }, END] }),
  quest("aside", { stages: [waiting("never"), END] }),
  quest("search", {
    main: true,
    stages: [
      {
        id: "look",
        text: "Look.",
        objectives: [{ text: "Look", when: { test: "at", spot: INN }, leads: LEADS }],
        next: "end",
      },
      END,
    ],
  }),
  banded("street", { gang: { ...GANG, spot: SQUARE } }),
  banded("lair", { den: { is: "dungeon", levels: [1, 2], floors: 1 }, gang: { ...GANG, in: "den", guards: 1 } }),
];
const ENDINGS = ["tale_end", "tale_other"].map((id) => ({ id, title: "So it ends", icon: "rat", text: "The end." }));
const EPILOGUES = [
  {
    id: "tale_voss",
    person: "voss",
    variants: [
      { when: { test: "not", of: { test: "alive", who: "voss" } }, text: "Buried." },
      { when: { test: "ending", among: ["tale_end"] }, text: "Retired." },
    ],
  },
  { id: "tale_unsaid", faction: "river_compact", variants: [{ when: flagged("never"), text: "Unsaid." }] },
];

function only<T>(table: ReadonlyMap<string, T>, kept: readonly object[]): Map<string, T> {
  return new Map([...table].filter(([id]) => kept.some((def) => "id" in def && def.id === id)));
}

const files = { "quests.json": QUESTS, "endings.json": ENDINGS, "epilogues.json": EPILOGUES };
const loaded = unproved(packOf("tale", files, ["base"]));
const whole = present(loaded.content, messages(loaded).join("\n"));
const content: Content = { ...whole, quests: only(whole.quests, QUESTS), epilogues: only(whole.epilogues, EPILOGUES) };

export function playing(...quests: string[]): Game {
  const game = gameUnder(content);
  for (const id of quests) callFor(game, id, "millhaven");
  settle(game);
  return game;
}

export function raiseFlag(game: Game, flag: string): void {
  game.state.society.flags.push(flag);
  settle(game);
}
