import type { VNode } from "preact";
import { DisplayPage } from "./display.tsx";
import { GamePage } from "./game.tsx";

interface Page {
  readonly title: string;
  readonly Body: () => VNode;
}

export const PAGES: readonly Page[] = [
  // In the order of their tabs.
  { title: "Game", Body: GamePage },
  { title: "Display", Body: DisplayPage },
];
