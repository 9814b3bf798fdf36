import { grown, type Int } from '../subset.ts';

/** A binary heap of whole numbers, with the one of least priority on top. */
export class Heap {
  items: Int32Array = new Int32Array(0);
  priorities: Float64Array = new Float64Array(0);
  count: Int = 0;
}

export function pushHeap(heap: Heap, item: Int, priority: number): void {
  let slot = heap.count;
  heap.count++;
  if (heap.count > heap.items.length) {
    heap.items = grown(heap.items, heap.count);
    heap.priorities = grown(heap.priorities, heap.count);
  }
  const { items, priorities } = heap;
  while (slot > 0 && priority < priorities[(slot - 1) >> 1]!) {
    const above = (slot - 1) >> 1;
    items[slot] = items[above]!;
    priorities[slot] = priorities[above]!;
    slot = above;
  }
  items[slot] = item;
  priorities[slot] = priority;
}

/** It must not be empty. */
export function popHeap(heap: Heap): Int {
  heap.count--;
  const { items, priorities, count } = heap;
  const top = items[0]!;
  const priority = priorities[count]!;
  let slot: Int = 0;
  while (2 * slot + 1 < count) {
    const left = 2 * slot + 1;
    const below = left + +(left + 1 < count && priorities[left + 1]! < priorities[left]!);
    if (priorities[below]! >= priority) break;
    items[slot] = items[below]!;
    priorities[slot] = priorities[below]!;
    slot = below;
  }
  items[slot] = items[count]!;
  priorities[slot] = priority;
  return top;
}
