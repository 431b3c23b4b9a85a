/** The value itself, or a failed test if there is none. */
export function present<T>(value: T | null | undefined, complaint = "Expected a value."): T {
  if (value === undefined || value === null) throw new Error(complaint);
  return value;
}
