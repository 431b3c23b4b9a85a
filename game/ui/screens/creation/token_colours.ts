/** Discs are dark and figures pale, so that any pair can be read at the size of a tile. */
import { CREAM } from "../../../render/palette.ts";

export const DISC_COLOURS: Readonly<Record<string, string>> = {
  Madder: "#8c2f2a",
  Rust: "#a8501f",
  Ochre: "#8f6d1c",
  Moss: "#4f6a2a",
  Pine: "#24593f",
  Teal: "#1f6670",
  Woad: "#2c4f8c",
  Violet: "#553d8a",
  Plum: "#7a3262",
  Peat: "#4d3624",
  Soot: "#26262c",
};

export const FIGURE_COLOURS: Readonly<Record<string, string>> = {
  Cream: CREAM,
  Snow: "#ffffff",
  Silver: "#c5ccd4",
  Fawn: "#dfbf94",
  Honey: "#f7d25e",
  Ginger: "#ffb072",
  Rose: "#f7b3be",
  Lilac: "#d3bdf5",
  Frost: "#a9dcf5",
  Mint: "#aeeccb",
  Lichen: "#d3e58e",
};
