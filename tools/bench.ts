import { BROWSER_BENCHES } from "./bench/browser.ts";
import { COMBAT_BENCHES } from "./bench/combat.ts";
import { CORE_BENCHES } from "./bench/core.ts";
import { DUNGEON_BENCHES } from "./bench/dungeons.ts";
import { HERO_BENCHES } from "./bench/heroes.ts";
import type { Bench, Result } from "./bench/measure.ts";
import { MEMORY_BENCHES } from "./bench/memory.ts";
import { REPLAY_BENCHES } from "./bench/replays.ts";
import { RESPONSE_BENCHES } from "./bench/response.ts";
import { SAVE_BENCHES } from "./bench/saves.ts";
import { PAGE_SAVE_BENCHES } from "./bench/saves_in_page.ts";
import { SKY_BENCHES } from "./bench/sky.ts";
import { SOCIETY_BENCHES } from "./bench/society.ts";
import { SOUND_BENCHES } from "./bench/sound.ts";
import { SWEEP_BENCHES } from "./bench/sweep.ts";
import { VALIDATOR_BENCHES } from "./bench/validator.ts";
import { WEIGHT_BENCHES } from "./bench/weight.ts";
import { textFlag } from "./cli/flags.ts";
import { table, tint } from "./cli/table.ts";
import { progress, runTask, UsageError } from "./cli/task.ts";

const BENCHES: Readonly<Record<string, Bench>> = {
  ...CORE_BENCHES,
  ...DUNGEON_BENCHES,
  ...COMBAT_BENCHES,
  ...HERO_BENCHES,
  ...SOCIETY_BENCHES,
  ...SWEEP_BENCHES,
  ...REPLAY_BENCHES,
  ...VALIDATOR_BENCHES,
  ...BROWSER_BENCHES,
  ...WEIGHT_BENCHES,
  ...RESPONSE_BENCHES,
  ...MEMORY_BENCHES,
  ...SKY_BENCHES,
  ...SOUND_BENCHES,
  ...SAVE_BENCHES,
  ...PAGE_SAVE_BENCHES,
};
const NAMES = Object.keys(BENCHES).join(", ");

function row({ name, median, unit, budget }: Result): (string | number)[] {
  const verdict = budget === null ? "" : median <= budget ? tint("green", "within") : tint("red", "over");
  return [name, median, unit, budget ?? "", verdict];
}

await runTask({
  name: "bench",
  summary: "Times the game against its budgets, through mod.ts and in Chromium. Lower is better.",
  flags: { only: textFlag("NAME", `Run one of: ${NAMES}`) },
  async run({ only }) {
    const chosen = Object.entries(BENCHES).filter(([name]) => only === undefined || `${only}/`.startsWith(`${name}/`));
    if (chosen.length === 0) throw new UsageError(`There is no bench "${only}". Use one of: ${NAMES}.`);
    const results: Result[] = [];
    for (const [name, bench] of chosen) {
      progress(`Timing ${name}`);
      results.push(...await bench());
    }
    if (only?.includes("/") && !results.some(({ name }) => name === only)) {
      throw new UsageError(`There is no bench "${only}". Use one of: ${results.map(({ name }) => name).join(", ")}.`);
    }
    return { json: { results }, text: table([["", "Median", "", "Budget"], ...results.map(row)]) };
  },
});
