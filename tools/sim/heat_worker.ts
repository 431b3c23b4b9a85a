/** Plays heats for `playInWorkers`. Its first message is the content. */
import type { RulesContent } from "../../core/rules/content.ts";
import { type Heat, playHeat } from "./balance.ts";

declare const self: Pick<Worker, "onmessage" | "postMessage">;

self.onmessage = ({ data: content }: MessageEvent<RulesContent>) => {
  self.onmessage = ({ data: heat }: MessageEvent<Heat>) => self.postMessage(playHeat(content, heat));
};
