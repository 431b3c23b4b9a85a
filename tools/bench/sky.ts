/** The cost of the sky, in headless Chromium with software rendering. */
import { loadContent } from "../../content/mod.ts";
import { saveGame } from "../../mod.ts";
import * as player from "../browser/player.ts";
import { stagedParty } from "../browser/staged_party.ts";
import { stagedSky } from "../browser/staged_sky.ts";
import { sample, walk } from "./browser.ts";
import { type Bench, type Result, result } from "./measure.ts";

const HERO = { name: "Grev", species: "wolf", class: "fangsworn" };

async function sky(): Promise<Result[]> {
  const content = loadContent();
  const samples = await sample(async (page) => {
    const seed = new URL(page.url()).searchParams.get("seed")!;
    await player.importSave(
      page,
      saveGame(stagedSky(stagedParty(content, seed, [HERO]), { weather: "rain", hour: 23 })),
    );
    return await walk(page);
  });
  return [result("sky/walking-at-night-in-rain", samples("frame"), "ms", 4)];
}

export const SKY_BENCHES: Readonly<Record<string, Bench>> = { sky };
