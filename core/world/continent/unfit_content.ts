/** The loaded packs are each sound, but no playable continent can be made from them. */
export class UnfitContent extends Error {
  constructor(problems: readonly string[]) {
    super(["No continent can be made from these packs.", ...problems].join("\n"));
  }
}
