/** Plays heats for `playInWorkers`. */
import { serveJobs } from "../cli/workers.ts";
import { playHeat } from "./balance.ts";

serveJobs(playHeat);
