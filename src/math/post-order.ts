interface Visit<Item> {
  readonly item: Item;
  readonly needs: readonly Item[];
  next: number;
}

/**
 * Lists all that the roots need, each item once and after its own needs. It keeps its own stack, so that a long chain
 * cannot overflow. `onCycle` is told of each need that closes a loop.
 */
export function postOrder<Item>(
  roots: Iterable<Item>,
  needsOf: (item: Item) => readonly Item[],
  onCycle?: (item: Item, needed: Item) => void,
): Item[] {
  const order: Item[] = [];
  const finished = new Map<Item, boolean>();
  const stack: Visit<Item>[] = [];
  const enter = (item: Item): void => {
    finished.set(item, false);
    stack.push({ item, needs: needsOf(item), next: 0 });
  };

  for (const root of roots) {
    if (!finished.has(root)) enter(root);
    for (let visit = stack.at(-1); visit; visit = stack.at(-1)) {
      const needed = visit.needs[visit.next++];
      if (needed === undefined) {
        stack.pop();
        finished.set(visit.item, true);
        order.push(visit.item);
      } else if (!finished.has(needed)) enter(needed);
      else if (!finished.get(needed)) onCycle?.(visit.item, needed);
    }
  }
  return order;
}
