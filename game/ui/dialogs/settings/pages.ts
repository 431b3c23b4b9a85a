import type { VNode } from "preact";
import { DisplayPage } from "./display.tsx";
import { GamePage } from "./game.tsx";
import { KeysPage } from "./keys.tsx";
import { SoundPage } from "./sound.tsx";

interface Page {
  readonly title: string;
  readonly Body: () => VNode;
}

export const PAGES: readonly Page[] = [
  // In the order of their tabs.
  { title: "Game", Body: GamePage },
  { title: "Keys", Body: KeysPage },
  { title: "Sound", Body: SoundPage },
  { title: "Display", Body: DisplayPage },
];
