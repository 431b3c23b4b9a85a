import { BASE_PACK, CLASSIC_PACK, loadContent } from "../../content/mod.ts";
import { generateWorld, parseSeed, type Seed } from "../../core/mod.ts";
import { dissect } from "./specimen.ts";
import { runTrial } from "./trial.ts";

declare const self: Pick<Worker, "onmessage" | "postMessage">;

const specimen = dissect([BASE_PACK, CLASSIC_PACK]);
// The world of the tests, so that a seed goes the same way here as there.
const usual = generateWorld(parseSeed("otter"), loadContent());

self.onmessage = ({ data: seed }: MessageEvent<Seed>) => self.postMessage(runTrial(specimen, usual, seed));
