/** The page's entry. It holds only the title screen, so that the title is up at once. */
import { followDisplaySettings } from "./display.ts";
import { awaitGamepad } from "./input/gamepad.ts";
import { quiet } from "./offline/quiet.ts";
import { isUpdateReady, keepOffline } from "./offline/updates.ts";
import { show } from "./screen.ts";
import { TitleScreen } from "./ui/screens/title.tsx";

/** Whether this is the page of `play --pack`, which is no use without its server. The build fills it in. */
declare const SERVES_PACKS: boolean;

followDisplaySettings();
show(<TitleScreen />);
awaitGamepad();

// Until the player does something, a reload loses nothing, so a new build is just taken.
const stopTaking = isUpdateReady.subscribe((isReady) => isReady && location.reload());
for (const type of ["pointerdown", "keydown", "click", "input", "drop", "gamepadconnected"]) {
  globalThis.addEventListener(type, stopTaking, { capture: true, once: true });
}

// Browsers have service workers only over HTTPS and on loopback.
if (navigator.serviceWorker && !SERVES_PACKS) keepOffline(navigator.serviceWorker, quiet());
