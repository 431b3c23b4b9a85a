import { type Browser, chromium, type LaunchOptions } from "playwright-core";
import { findProgram } from "../cli/programs.ts";
import { InputError } from "../cli/task.ts";

/** The headless shell comes first, since it has no windows of its own to draw. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe"];

/** For the headless Chromium named by `CHROMIUM`, or else the one on PATH. */
export function chromiumOptions(...args: string[]): LaunchOptions {
  const executablePath = Deno.env.get("CHROMIUM") ?? findProgram(NAMES);
  if (!executablePath) throw new InputError("Chromium was not found. Put it on PATH, or set CHROMIUM to its path.");
  return { executablePath, args: ["--disable-gpu", "--disable-quic", ...args] };
}

export function launchChromium(...args: string[]): Promise<Browser> {
  return chromium.launch(chromiumOptions(...args));
}
