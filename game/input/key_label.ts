/** How a key is written on the action bar. Digits, and letters of scripts other than Latin, go by position. */
export function labelOf({ code, key }: { readonly code: string; readonly key: string }): string {
  const otherScript = /^[\p{L}\p{M}]$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  if (/^Digit\d$/.test(code) || (otherScript && /^Key[A-Z]$/.test(code))) return code.slice(-1);
  return code === "Space" ? "Space" : key.toUpperCase();
}
