interface Typed {
  readonly type: string;
}

/** Tells one part's commands or events from the rest. A record, unlike a list, does not compile with a type left out. */
export function guardOf<Own extends Typed>(types: Readonly<Record<Own["type"], true>>): (one: Typed) => one is Own {
  return (one): one is Own => Object.hasOwn(types, one.type);
}
