/** Creatures: a pale head on a coloured disc, in a ring whose shape tells its side. */
import type { CreatureView, Point } from "@theriapolis/core";
import { smoothstep } from "../../../core/math/scalar.ts";
import type { Side } from "../../../core/rules/creature.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { letterOf } from "../letter.ts";
import { BLOOD, BODY_FACE, CREAM, GOLD, healthColour, INK, SKY } from "../palette.ts";
import type { Pen } from "../patches/compose.ts";
import { isStill } from "../viewing.ts";
import { disc, type Easel, onScreen, ring, stamp } from "./easel.ts";
import { cloakOf, drawFolkMark, isAsleep, isWatch } from "./folk.ts";

/** A creature as it is drawn, which trails the game while events are played out. */
export interface Token {
  view: CreatureView;
  /** The middle of its body, in tiles. */
  x: number;
  y: number;
  /** A passing offset, in tiles: a hop, a lunge or a shake. */
  dx: number;
  dy: number;
  opacity: number;
}

/** Where it is drawn. */
export function poseOf({ x, y, dx, dy }: Pick<Token, "x" | "y" | "dx" | "dy">): Point {
  return isStill.peek() ? { x, y } : { x: x + dx, y: y + dy };
}

const RING_COLOURS: Readonly<Record<Side, string>> = { party: GOLD, hostile: BLOOD, neutral: "#b9b4a8" };
/** The share of its tile that a token's radius is. Ordinary folk are smaller, so that the party stands out in a crowd. */
const GIRTH = { usual: 0.47, folk: 0.41 };
const SPIKES = 12;
const BADGE_RADIUS = 8;
const MOST_BADGES = 4;
/** The smallest radii, in CSS pixels: the hero is easy to find, but in a fight hides no neighbour. */
const HERO_RADIUS = 14;
const LEAST_RADIUS = 7;
/** Below this, a token's bar and letter shrink to leave its face showing. */
const SMALL_RADIUS = 14;

function paintSpikes(pen: Pen, radius: number): void {
  pen.beginPath();
  for (let i = 0; i < 2 * SPIKES; i++) {
    const reach = radius * (i % 2 === 0 ? 1.16 : 0.95);
    pen.lineTo(reach * Math.sin(i * Math.PI / SPIKES), reach * Math.cos(i * Math.PI / SPIKES));
  }
  pen.closePath();
  Object.assign(pen, { fillStyle: BLOOD, strokeStyle: INK, lineWidth: radius * 0.1, lineJoin: "round" });
  pen.stroke();
  pen.fill();
}

/** Four corners, where a foe has many spikes and anyone else is round. */
function paintCorners(pen: Pen, radius: number): void {
  pen.beginPath();
  pen.rect(-0.88 * radius, -0.88 * radius, 1.76 * radius, 1.76 * radius);
  Object.assign(pen, { fillStyle: GOLD, strokeStyle: INK, lineWidth: radius * 0.14, lineJoin: "round" });
  pen.stroke();
  pen.fill();
}

function ringOf(view: CreatureView): string {
  return view.side === "neutral" && view.doing ? cloakOf(view) : RING_COLOURS[view.side];
}

function postureOf(view: CreatureView): "down" | "asleep" | "up" {
  if (view.life.state !== "up" || view.side === "neutral" && view.doing === "senseless") return "down";
  return view.side === "neutral" && isAsleep(view) ? "asleep" : "up";
}

function paintToken(pen: Pen, view: CreatureView, radius: number): void {
  const { side, look } = view;
  const posture = postureOf(view);
  const shadow = pen.createRadialGradient(
    radius * 0.12,
    radius * 0.2,
    radius * 0.7,
    radius * 0.12,
    radius * 0.2,
    radius * 1.25,
  );
  shadow.addColorStop(0, "#000a");
  shadow.addColorStop(1, "#0000");
  disc(pen, radius * 0.12, radius * 0.2, radius * 1.25, shadow);
  if (side === "hostile") paintSpikes(pen, radius);
  else disc(pen, 0, 0, radius * 1.05, INK);
  if (side === "party") paintCorners(pen, radius);
  disc(pen, 0, 0, radius * 0.97, ringOf(view));
  const face = radius * (side !== "neutral" ? 0.83 : isWatch(view) ? 0.76 : 0.84);
  disc(pen, 0, 0, face, look.colour);
  const sheen = pen.createRadialGradient(-radius * 0.35, -radius * 0.4, 0, 0, 0, face);
  sheen.addColorStop(0, "#fff3");
  sheen.addColorStop(1, "#0005");
  disc(pen, 0, 0, face, sheen);
  if (side === "party") ring(pen, 0, 0, face, INK, radius * 0.06);
  pen.fillStyle = look.figure ?? CREAM;
  if (posture !== "up") pen.rotate(posture === "down" ? Math.PI / 2 : -Math.PI / 3);
  fillIcon(pen, look.icon, 0, 0, radius * 1.2);
  if (posture !== "up") disc(pen, 0, 0, radius, posture === "down" ? "#222a" : "#141c3866");
}

/** Across the foot of a token, and within its tile, so that it cannot be taken for a neighbour's. */
function drawHealth({ pen }: Easel, x: number, y: number, radius: number, { hp, maxHp, tempHp }: CreatureView): void {
  const whole = Math.max(maxHp, hp + tempHp);
  const [width, height] = [1.6 * radius, radius < SMALL_RADIUS ? 2 : 4];
  const [left, top] = [x - width / 2, y + radius - height];
  pen.fillStyle = "#120c08";
  pen.fillRect(left - 1, top - 1, width + 2, height + 2);
  pen.fillStyle = SKY;
  pen.fillRect(left, top, width * (hp + tempHp) / whole, height);
  pen.fillStyle = healthColour(hp / maxHp);
  pen.fillRect(left, top, width * hp / whole, height);
  pen.fillStyle = "#120c08";
  if (tempHp > 0) pen.fillRect(left + width * hp / whole - 1, top, 2, height);
}

/** Round the rim from the top right. A harmful one is square, and a helpful one round. */
function drawBadges(easel: Easel, x: number, y: number, radius: number, { badges }: CreatureView): void {
  badges.slice(0, MOST_BADGES).forEach(({ icon, harmful }, index) => {
    const angle = 0.75 - index * 2 * BADGE_RADIUS / radius;
    const at = { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
    stamp(easel, `condition/${icon}/${harmful}`, at, 2 * BADGE_RADIUS + 2, 2 * BADGE_RADIUS + 2, (pen) => {
      pen.roundRect(-BADGE_RADIUS, -BADGE_RADIUS, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS, harmful ? 2 : BADGE_RADIUS);
      Object.assign(pen, { fillStyle: harmful ? "#7a1f18" : "#1f4468", strokeStyle: CREAM });
      pen.fill();
      pen.stroke();
      pen.fillStyle = CREAM;
      fillIcon(pen, icon, 0, 0, 1.5 * BADGE_RADIUS);
    });
  });
}

/** Low on the right, between the badges and the health bar. */
function drawLetter(easel: Easel, x: number, y: number, radius: number, view: CreatureView): void {
  const letter = letterOf(view);
  if (!letter) return;
  const [size, out] = radius < SMALL_RADIUS ? [5, 1] : [7, 0.75];
  stamp(easel, `letter/${letter}/${size}`, { x: x + out * radius, y: y + radius - 5 - size }, 20, 20, (pen) => {
    disc(pen, 0, 0, size + 1, INK);
    disc(pen, 0, 0, size, CREAM);
    Object.assign(pen, { font: `700 ${2 * size - 1}px ${BODY_FACE}`, textAlign: "center", fillStyle: INK });
    pen.fillText(letter, 0, 0.6 * size);
  });
}

/** At the edge of the window, toward a foe who is in sight but beyond it. */
function drawPointer({ pen, width, height }: Easel, x: number, y: number): void {
  const [dx, dy] = [x - width / 2, y - height / 2];
  const share = Math.min((width / 2 - 30) / Math.abs(dx), (height / 2 - 120) / Math.abs(dy));
  pen.save();
  pen.translate(width / 2 + dx * share, height / 2 + dy * share);
  pen.rotate(Math.atan2(dy, dx));
  Object.assign(pen, { fillStyle: BLOOD, strokeStyle: INK, lineWidth: 3, lineJoin: "round" });
  const arrow = new Path2D("M14 0L-8 10L-3 0L-8-10Z");
  pen.stroke(arrow);
  pen.fill(arrow);
  pen.restore();
}

/** In CSS pixels. */
export function radiusOf({ side, doing, at }: CreatureView, zoom: number, isHero: boolean): number {
  const girth = side === "neutral" && doing ? GIRTH.folk : GIRTH.usual;
  return Math.round(Math.max(isHero ? HERO_RADIUS : LEAST_RADIUS, zoom * at.span * girth));
}

/** `lit` has the ids of those to pick out with a halo, and `fighting` shows everyone's health. */
export function drawTokens(
  easel: Easel,
  tokens: Iterable<Token>,
  hero: string,
  lit: readonly string[],
  fighting: boolean,
): void {
  const { pen, zoom } = easel;
  const presence = smoothstep(GROUND_ZOOM - 3, GROUND_ZOOM + 1, zoom);
  const layer = ({ view }: Token) =>
    view.id === hero ? 3 : lit.includes(view.id) ? 2 : Number(view.life.state === "up");
  const drawn: { token: Token; x: number; y: number; radius: number }[] = [];
  for (const token of [...tokens].sort((a, b) => layer(a) - layer(b))) {
    const { view } = token;
    const { x, y } = easel.at(poseOf(token));
    const radius = radiusOf(view, zoom, view.id === hero && !fighting);
    pen.globalAlpha = token.opacity * (view.id === hero ? 1 : presence);
    if (view.side === "hostile" && view.hp > 0 && !onScreen(easel, { x, y }, 0)) drawPointer(easel, x, y);
    if (pen.globalAlpha === 0 || !onScreen(easel, { x, y }, 2 * radius)) continue;
    if (lit.includes(view.id)) {
      disc(pen, x, y, radius * 1.38, "#ffe9a655");
      if (!fighting) ring(pen, x, y, radius * 1.3, "#ffe9a6", 2);
    }
    const { icon, colour, figure } = view.look;
    const key = `${icon}/${colour}/${figure}/${ringOf(view)}/${postureOf(view)}/${radius}`;
    stamp(easel, key, { x, y }, 3 * radius, 3 * radius, (own) => paintToken(own, view, radius));
    if (presence === 1) drawn.push({ token, x, y, radius });
  }
  // These come after every token, so that a neighbour hides none of them.
  for (const { token: { view, opacity }, x, y, radius } of drawn) {
    pen.globalAlpha = opacity;
    const concerned = view.side !== "neutral" && (fighting || view.hp < view.maxHp);
    if (concerned && view.hp > 0) drawHealth(easel, x, y, radius, view);
    if (view.hp > 0) drawLetter(easel, x, y, radius, view);
    if (view.hp > 0 && view.side === "neutral") drawFolkMark(easel, x, y, radius, view);
    drawBadges(easel, x, y, radius, view);
  }
  pen.globalAlpha = 1;
}
