/** The moments of one campaign that are kept as saves, for every later version to open. */
import { type Content, type Game, observe, type Seed, stateHash, type View } from "../../core/mod.ts";
import { heroOf } from "../../core/play/game.ts";
import { sheetOf } from "../../core/rules/sheet.ts";
import { saveGame } from "../../game/mod.ts";
import { InputError } from "../cli/task.ts";
import { playCampaign } from "./campaign.ts";
import { factsOf } from "./facts.ts";

const LATE_LEVEL = 9;

const isCalm = ({ fight, talk, journey }: View) => !fight && !talk.conversation && !journey;

/** Each is saved the first time that it holds. */
const MOMENTS: Readonly<Record<string, (view: View, game: Game) => boolean>> = {
  town: (view, { ground }) =>
    isCalm(view) && view.party.length > 1 && ground.settlementAt(view.hero.at.x, view.hero.at.y) !== undefined,
  dungeon: (view) => isCalm(view) && view.hero.at.level > 1,
  fight: (view, { state: { fight } }) => fight !== null && fight.round > 1 && view.party.length > 2,
  talk: ({ talk: { conversation } }) => !!conversation && !conversation.ended && conversation.transcript.length > 3,
  late: (view, game) =>
    isCalm(view) && !view.scenes.ending && sheetOf(game.content, heroOf(game).build).level >= LATE_LEVEL,
};

/** The text of each file, by name. A save is in base 64, since a test with no permissions can import only text. */
export function fixtureFiles(
  content: Content,
  seed: Seed,
  onProgress: (commands: number) => void,
): Map<string, string> {
  const files = new Map<string, string>();
  const records: Record<string, object> = {};
  const due = new Map(Object.entries(MOMENTS));
  function keepMoments(commands: number, game: Game): void {
    onProgress(commands);
    const view = observe(game);
    const [name] = [...due].find(([, holds]) => holds(view, game)) ?? [];
    if (!name) return;
    due.delete(name);
    files.set(`${name}.trps.base64`, `${saveGame(game).toBase64()}\n`);
    records[name] = { stateHash: stateHash(game), facts: factsOf(game) };
  }
  playCampaign(content, seed, { onProgress: keepMoments });
  if (due.size > 0) {
    throw new InputError(`That campaign has no moment for: ${[...due.keys()].join(", ")}. Try another seed.`);
  }
  return files.set("facts.json", `${JSON.stringify(records, null, 2)}\n`);
}
