/** What the page allows itself, and the headers that a host should send with each file. */

/** Pictures may be a save's thumbnail (`blob:`) or a texture in the style sheet (`data:`). */
export const POLICY: string = [
  "default-src 'none'",
  ...["script", "worker", "style", "font", "manifest", "connect"].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export function isHashed(name: string): boolean {
  return /-[A-Z\d]{8}\.\w+$/.test(name);
}

export function headersFor(name: string): Record<string, string> {
  return {
    "cache-control": isHashed(name) ? "max-age=31536000, immutable" : "no-cache",
    "content-security-policy": `${POLICY}; frame-ancestors 'none'`,
    "x-content-type-options": "nosniff",
  };
}
