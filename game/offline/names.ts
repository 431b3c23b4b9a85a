/** Browsers look for a new build at this address, so it has no hash. */
export const SERVICE_WORKER = "service_worker.js";
