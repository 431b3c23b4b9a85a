/** A binary min-heap of integers, ordered by a priority given with each. */
export class MinHeap {
  #items = new Int32Array(16);
  #priorities = new Float32Array(16);
  #size = 0;

  get size(): number {
    return this.#size;
  }

  push(item: number, priority: number): void {
    if (this.#size === this.#items.length) this.#grow();
    const items = this.#items;
    const priorities = this.#priorities;
    let at = this.#size++;
    while (at > 0) {
      const parent = (at - 1) >> 1;
      if (priorities[parent]! <= priority) break;
      items[at] = items[parent]!;
      priorities[at] = priorities[parent]!;
      at = parent;
    }
    items[at] = item;
    priorities[at] = priority;
  }

  /** Removes the item with the lowest priority. The heap must not be empty. */
  pop(): number {
    const items = this.#items;
    const priorities = this.#priorities;
    const first = items[0]!;
    const size = --this.#size;
    const priority = priorities[size]!;
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      child += Number(priorities[child + 1]! < priorities[child]!);
      if (priorities[child]! >= priority) break;
      items[at] = items[child]!;
      priorities[at] = priorities[child]!;
      at = child;
    }
    items[at] = items[size]!;
    priorities[at] = priority;
    return first;
  }

  #grow(): void {
    const items = new Int32Array(this.#size * 4);
    const priorities = new Float32Array(this.#size * 4);
    items.set(this.#items);
    priorities.set(this.#priorities);
    this.#items = items;
    this.#priorities = priorities;
  }
}
