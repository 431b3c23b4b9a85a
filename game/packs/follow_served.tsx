/** Keeps the page up with the folders that `play --pack` serves. The hosted game never fetches this. */
import { render } from "preact";
import { PackError } from "../../content/load/pack_error.ts";
import { Trouble } from "../ui/screens/packs/trouble.tsx";
import { type Serving, SERVING_PATH } from "./serving.ts";
import { served } from "./shelf.ts";

const NEWS_MS = 2500;

/** Resolves once the packs have first come. After that, `takeUp` brings each new version into whatever is on screen. */
export function followServed(takeUp: () => Promise<void>): Promise<void> {
  const banner = document.body.appendChild(document.createElement("aside"));
  Object.assign(banner, { popover: "manual", className: "panel served-news" });
  const first = Promise.withResolvers<void>();
  let known: string | undefined;
  let fading: ReturnType<typeof setTimeout> | undefined;

  function say(news: Parameters<typeof render>[0]): void {
    clearTimeout(fading);
    render(news, banner);
    // Showing it afresh raises it over any dialog that has opened since.
    banner.hidePopover();
    if (news) banner.showPopover();
  }
  async function hear({ packs, trouble }: Serving): Promise<void> {
    const version = JSON.stringify(packs);
    const isChanged = known !== undefined && known !== version;
    if (known !== version) served.value = packs;
    known = version;
    first.resolve();
    if (isChanged) await takeUp();
    if (trouble) {
      const upshot = packs.length > 0
        ? "The last sound version is still running"
        : "The game is running without your packs";
      return say(<Trouble upshot={upshot} fault={typeof trouble === "string" ? trouble : new PackError(trouble)} />);
    }
    say(isChanged ? <p class="good" role="status">Packs reloaded.</p> : null);
    fading = setTimeout(() => say(null), NEWS_MS);
  }

  let hearing = Promise.resolve();
  new EventSource(SERVING_PATH).onmessage = ({ data }) => {
    hearing = hearing.then(() => hear(JSON.parse(data)))
      .catch((fault) => say(<Trouble upshot="This game could not take up the change" fault={fault} />));
  };
  return first.promise;
}
