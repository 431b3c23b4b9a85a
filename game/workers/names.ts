/** Each is the script of that name in this folder. The page has a `<meta>` for each, with its built file's name. */
export const WORKERS = ["clerk", "painter", "loader"] as const;
