/** The attributes of something that a drag can end on. */
export interface DropTarget {
  /** Present during a drag that it has an answer to. */
  readonly "data-drop"?: "welcome" | "refused";
  readonly onDragOver?: (event: DragEvent) => void;
  readonly onDrop?: (event: DragEvent) => void;
}
