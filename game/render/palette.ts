/** The colours and type that the canvas shares with the panels in `www/styles`. */
export const INK = "#2b1d12";
export const CREAM = "#f3e7cd";
export const PARCHMENT = "#f1e3c0";
export const GOLD = "#e8c06a";
export const BLOOD = "#e0483c";
export const LEAF = "#86b56c";
export const HURT = "#ff8a7a";
export const SKY = "#8fbdf0";
export const AMBER = "#e09a48";

export const BODY_FACE = '"Alegreya", serif';
export const CAPS_FACE = '"Alegreya SC", serif';

export function healthColour(share: number): string {
  return share > 0.5 ? LEAF : share > 0.25 ? AMBER : BLOOD;
}
