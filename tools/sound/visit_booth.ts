import type { Browser, Page } from "playwright-core";
import { bundle } from "../build/bundle.ts";
import type { Booth } from "./booth.ts";

declare global {
  /** In a page that `visitBooth` has opened. */
  const studio: { readonly booth: Booth };
}

export async function visitBooth(browser: Browser): Promise<Page> {
  const { outputFiles } = await bundle({ entryPoints: ["tools/sound/booth.ts"], format: "iife", globalName: "studio" });
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0]!.text });
  return page;
}
