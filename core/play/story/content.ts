/** The kinds of content that tell a story. */
export type StoryContent = Record<never, never>;
