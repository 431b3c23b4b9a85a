/** The settings for text size, contrast and motion, and how they reach the styles and the canvas. */
import { effect, type Signal, signal } from "@preact/signals";
import { byTouch } from "./input/touch.ts";
import { isStill, textScale } from "./render/viewing.ts";
import { isKeyOf, setting } from "./settings.ts";

export const TEXT_SIZES = { "100": "100%", "125": "125%", "150": "150%", "175": "175%", "200": "200%" } as const;
export const CONTRASTS = { system: "Automatic", usual: "Usual", high: "High" } as const;
export const MOTIONS = { system: "Automatic", full: "Full", reduced: "Reduced" } as const;

export const textSize: Signal<keyof typeof TEXT_SIZES> = setting("textSize", "100", isKeyOf(TEXT_SIZES));
export const contrast: Signal<keyof typeof CONTRASTS> = setting("contrast", "system", isKeyOf(CONTRASTS));
export const motion: Signal<keyof typeof MOTIONS> = setting("motion", "system", isKeyOf(MOTIONS));

/** The size of the root font that the canvas's lettering was designed beside, in CSS pixels. */
const USUAL_REM = 16;

function systemWants(query: string): Signal<boolean> {
  const list = matchMedia(query);
  const wants = signal(list.matches);
  list.addEventListener("change", ({ matches }) => wants.value = matches);
  return wants;
}

export function followDisplaySettings(): void {
  const root = document.documentElement;
  const wantsContrast = systemWants("(prefers-contrast: more)");
  const wantsStillness = systemWants("(prefers-reduced-motion: reduce)");
  systemWants("(pointer: coarse)").subscribe((isCoarse) => byTouch.value = isCoarse);
  effect(() => {
    root.style.setProperty("--text-size", String(Number(textSize.value) / 100));
    // The root font also follows the browser's own setting. The canvas is already magnified with a large window.
    const style = getComputedStyle(root);
    textScale.value = parseFloat(style.fontSize) / USUAL_REM / Number(style.getPropertyValue("--magnify") || 1);
  });
  effect(() => {
    root.dataset.contrast = contrast.value === "system" ? wantsContrast.value ? "high" : "usual" : contrast.value;
    root.dataset.motion = motion.value === "system" ? wantsStillness.value ? "reduced" : "full" : motion.value;
    isStill.value = root.dataset.motion === "reduced";
  });
}
