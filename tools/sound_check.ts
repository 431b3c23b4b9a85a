import { join } from "@std/path";
import { launchChromium } from "./browser/chromium.ts";
import { pathFlag, textFlag } from "./cli/flags.ts";
import { table } from "./cli/table.ts";
import { progress, runTask, UsageError } from "./cli/task.ts";
import type { Levels } from "./sound/levels.ts";
import { visitBooth } from "./sound/visit_booth.ts";

function faultOf({ peak, loudest, click }: Levels): string {
  return peak > -1 ? "clips" : loudest < -55 ? "too faint" : click > peak - 6 ? "clicks" : "";
}

await runTask({
  name: "sound-check",
  summary: "Renders every sound in Chromium at full volume, and measures it in decibels below full scale.",
  flags: {
    only: textFlag("NAME", "Only the sounds whose names begin so, such as music or effect/step"),
    out: pathFlag("DIR", "Also write each as a WAV file"),
  },
  async run({ only = "", out }) {
    await using browser = await launchChromium();
    const page = await visitBooth(browser);
    const names = (await page.evaluate(() => studio.booth.names)).filter((name) => name.startsWith(only));
    if (names.length === 0) throw new UsageError(`No sound's name begins with "${only}".`);
    if (out) await Deno.mkdir(out, { recursive: true });
    const sounds = [];
    for (const name of names) {
      progress(`Rendering ${name}`);
      const { levels, wav } = await page.evaluate(({ name, keep }) => studio.booth.record(name, keep), {
        name,
        keep: !!out,
      });
      if (out && wav) await Deno.writeFile(join(out, `${name.replace("/", "_")}.wav`), Uint8Array.fromBase64(wav));
      sounds.push({ name, ...levels, fault: faultOf(levels) });
    }
    return {
      failed: sounds.some(({ fault }) => fault),
      json: { sounds },
      text: table([["", "Peak", "Loudest", "Mean", "Click", ""], ...sounds.map(Object.values)]),
    };
  },
});
