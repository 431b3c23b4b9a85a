/** Creatures: a cream head on a coloured disc, in a ring whose shape tells its side. */
import { smoothstep } from "../../../core/math/scalar.ts";
import type { CreatureView } from "../../../core/play/observe.ts";
import type { Side } from "../../../core/rules/creature.ts";
import { GROUND_ZOOM } from "../camera.ts";
import { fillIcon } from "../icons.ts";
import { BLOOD, CREAM, GOLD, healthColour, INK } from "../palette.ts";
import type { Pen } from "../patches/compose.ts";
import { disc, type Easel, onScreen, ring, stamp } from "./easel.ts";

/** A creature as it is drawn, which trails the game while events are played out. */
export interface Token {
  view: CreatureView;
  /** The middle of its body, in tiles. */
  x: number;
  y: number;
  hp: number;
  /** A passing offset, in tiles: a hop, a lunge or a shake. */
  dx: number;
  dy: number;
  opacity: number;
}

const RING_COLOURS: Readonly<Record<Side, string>> = { party: GOLD, hostile: BLOOD, neutral: "#b9b4a8" };
const SPIKES = 12;
/** The smallest radii, in CSS pixels: the hero is always easy to find. */
const HERO_RADIUS = 14;
const LEAST_RADIUS = 7;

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

function paintToken(pen: Pen, { side, look, life }: CreatureView, radius: number): void {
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
  disc(pen, 0, 0, radius * 0.97, RING_COLOURS[side]);
  const face = radius * (side === "neutral" ? 0.88 : 0.83);
  disc(pen, 0, 0, face, look.colour);
  const sheen = pen.createRadialGradient(-radius * 0.35, -radius * 0.4, 0, 0, 0, face);
  sheen.addColorStop(0, "#fff3");
  sheen.addColorStop(1, "#0005");
  disc(pen, 0, 0, face, sheen);
  if (side === "party") ring(pen, 0, 0, face, INK, radius * 0.06);
  pen.fillStyle = CREAM;
  if (life.state !== "up") pen.rotate(Math.PI / 2);
  fillIcon(pen, look.icon, 0, 0, radius * 1.2);
  if (life.state !== "up") disc(pen, 0, 0, radius, "#222a");
}

function drawHealth({ pen }: Easel, x: number, y: number, width: number, share: number): void {
  pen.fillStyle = "#120c08";
  pen.fillRect(x - width / 2 - 1, y - 1, width + 2, 6);
  pen.fillStyle = healthColour(share);
  pen.fillRect(x - width / 2, y, width * share, 4);
}

/** `active` is the id of whoever has the turn, and `fighting` shows everyone's health. */
export function drawTokens(
  easel: Easel,
  tokens: Iterable<Token>,
  hero: string,
  active: string | undefined,
  fighting: boolean,
): void {
  const { pen, zoom } = easel;
  const presence = smoothstep(GROUND_ZOOM - 3, GROUND_ZOOM + 1, zoom);
  const layer = ({ view }: Token) => view.id === hero ? 2 : Number(view.life.state === "up");
  for (const token of [...tokens].sort((a, b) => layer(a) - layer(b))) {
    const { view } = token;
    const { x, y } = easel.at({ x: token.x + token.dx, y: token.y + token.dy });
    const radius = Math.round(Math.max(view.id === hero ? HERO_RADIUS : LEAST_RADIUS, zoom * view.at.span * 0.47));
    pen.globalAlpha = token.opacity * (view.id === hero ? 1 : presence);
    if (pen.globalAlpha === 0 || !onScreen(easel, { x, y }, 2 * radius)) continue;
    if (view.id === active) disc(pen, x, y, radius * 1.38, "#ffe9a655");
    const key = `${view.look.icon}/${view.look.colour}/${view.side}/${view.life.state === "up"}/${radius}`;
    stamp(easel, key, { x, y }, 3 * radius, 3 * radius, (own) => paintToken(own, view, radius));
    const concerned = view.side !== "neutral" && (fighting || token.hp < view.maxHp);
    if (concerned && token.hp > 0 && presence === 1) {
      drawHealth(easel, x, y + radius + 2, 1.6 * radius, token.hp / view.maxHp);
    }
  }
  pen.globalAlpha = 1;
}
