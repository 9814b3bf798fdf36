import { LINKED, type Typed } from '../../nodes/catalogue.ts';

interface Named extends Pick<Typed, typeof LINKED> {
  readonly id?: string;
  readonly stream?: string;
}

/** A subgraph's use with an empty stream leaves those inside it with their own names. */
export function streamsOf(node: Named): readonly (string | undefined)[] {
  return node.stream === '' ? (node[LINKED]?.streams ?? []) : [node.stream ?? node.id];
}

/**
 * Hands out ids that are not in the list: the one asked for if it is free, and otherwise that one with the next number.
 * A node's id names its random stream, so the name of another's stream counts as taken.
 */
export function idSupply(taken: readonly Named[]): (wanted: string) => string {
  const ids = new Set(taken.flatMap((item) => [item.id, ...streamsOf(item)]));
  const nextNumbers = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/(?<!\d)\d+$/, '');
    let number = nextNumbers.get(stem) ?? 2;
    let id = wanted;
    while (ids.has(id)) id = `${stem}${number++}`;
    nextNumbers.set(stem, number);
    ids.add(id);
    return id;
  };
}

/** `seek`, then `seek2`; `follow-path` gives `followPath`. */
export function freshId(base: string, taken: readonly Named[]): string {
  return idSupply(taken)(base.replace(/-(\w)/g, (_dash, letter: string) => letter.toUpperCase()));
}

/** "Flock", then "Flock 2": a title that none of the others has. */
export function freshTitle(wanted: string, taken: readonly string[]): string {
  const stem = wanted.replace(/ \d+$/, '');
  let title = wanted;
  for (let number = 2; taken.includes(title); number++) title = `${stem} ${number}`;
  return title;
}
