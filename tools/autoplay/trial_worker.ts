/** Plays trials of the story for `inWorkers`. */
import { serveJobs } from "../cli/workers.ts";
import { playTrial } from "./matrix.ts";

serveJobs(playTrial);
