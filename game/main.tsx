/** The page's entry. It holds only the title screen, so that the title is up at once. */
import { show } from "./screen.ts";
import { TitleScreen } from "./ui/screens/title.tsx";

show(<TitleScreen />);
