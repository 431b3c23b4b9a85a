import { DELIMITER, join } from "@std/path";
import { type Browser, chromium } from "playwright-core";
import { InputError } from "../cli/task.ts";

/** The headless shell comes first, since it has no windows of its own to draw. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe"];

function exists(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}

/** Starts the headless Chromium named by `CHROMIUM`, or else the one on PATH. */
export function launchChromium(): Promise<Browser> {
  const folders = (Deno.env.get("PATH") ?? "").split(DELIMITER);
  const executablePath = Deno.env.get("CHROMIUM") ??
    NAMES.flatMap((name) => folders.map((folder): string => join(folder, name))).find(exists);
  if (!executablePath) throw new InputError("Chromium was not found. Put it on PATH, or set CHROMIUM to its path.");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
