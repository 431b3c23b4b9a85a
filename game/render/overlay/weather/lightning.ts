import { hashAt, unit } from "../../../../core/math/hash.ts";
import type { Outlook } from "./outlook.ts";

/** One stroke falls somewhere in each period, and fades without flickering. */
const PERIOD_SECONDS = 5;
const STROKE_SECONDS = 0.45;
const FLASH = 0.22;
const JAGS = 12;
const KEY = 0x11a7;

function bolt({ easel: { pen, width, height } }: Outlook, stroke: number): void {
  const chance = (index: number) => unit(hashAt(KEY, stroke, index));
  // To one side, so that it never seems to strike the party.
  let x = width * (0.5 + (chance(1) < 0.5 ? -1 : 1) * (0.14 + 0.16 * chance(2)));
  const drop = height * (0.45 + 0.3 * chance(3)) / JAGS;
  pen.beginPath();
  pen.moveTo(x, 0);
  for (let jag = 1; jag <= JAGS; jag++) {
    x += (chance(10 + jag) - 0.5) * 1.6 * drop;
    pen.lineTo(x, jag * drop);
    if (jag % 4 !== 1) continue;
    const side = (chance(30 + jag) < 0.5 ? -1 : 1) * drop;
    pen.lineTo(x + side, (jag + 0.6) * drop);
    pen.lineTo(x + 1.3 * side, (jag + 1.8) * drop);
    pen.moveTo(x, jag * drop);
  }
  for (const [lineWidth, strokeStyle] of [[9, "#b9b4ff44"], [2, "#ffffff"]]) {
    Object.assign(pen, { lineWidth, strokeStyle, lineJoin: "round" }).stroke();
  }
}

export function drawLightning(outlook: Outlook): void {
  const { easel: { pen, width, height }, seconds, isStill, strength } = outlook;
  if (isStill) return;
  const stroke = Math.floor(seconds / PERIOD_SECONDS);
  const age = (seconds % PERIOD_SECONDS - unit(hashAt(KEY, stroke, 0)) * PERIOD_SECONDS / 2) / STROKE_SECONDS;
  if (age < 0 || age > 1) return;
  Object.assign(pen, { globalAlpha: FLASH * strength * (1 - age), fillStyle: "#e4e6ff" });
  pen.fillRect(0, 0, width, height);
  pen.globalAlpha = strength * (1 - age * age);
  bolt(outlook, stroke);
}
