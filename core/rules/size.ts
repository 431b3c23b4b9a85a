export const SIZES = ["small", "medium", "medium_large", "large", "huge"] as const;
export const GEAR_SIZES = ["small", "medium", "large"] as const;

export type Size = typeof SIZES[number];
export type GearSize = typeof GEAR_SIZES[number];

export const FEET_PER_TILE = 5;

interface SizeRule {
  readonly name: string;
  /** Tiles along the side of its body. */
  readonly span: number;
  /** Tiles that its melee attacks reach. */
  readonly reach: number;
  /** Its rank for grappling and shoving. */
  readonly bulk: number;
  /** The size of the gear that fits it. */
  readonly wears: GearSize;
  /** How many times as much it carries as a Medium body of the same Strength. */
  readonly carries: number;
}

export const SIZE_RULES: Readonly<Record<Size, SizeRule>> = {
  small: { name: "Small", span: 1, reach: 1, bulk: 0, wears: "small", carries: 0.5 },
  medium: { name: "Medium", span: 1, reach: 1, bulk: 1, wears: "medium", carries: 1 },
  medium_large: { name: "Medium-Large", span: 1, reach: 1, bulk: 2, wears: "medium", carries: 2 },
  large: { name: "Large", span: 2, reach: 2, bulk: 2, wears: "large", carries: 2 },
  huge: { name: "Huge", span: 3, reach: 2, bulk: 3, wears: "large", carries: 4 },
};
