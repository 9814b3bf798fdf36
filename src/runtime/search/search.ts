/**
 * Where a search looks. It is handed over in here, and not as arguments, because the engine would put each number
 * that is passed to a function on the heap.
 */
export class Query {
  x = 0.5;
  y = 0.5;
  reach = 0.5;
}

export abstract class Search {
  readonly query = new Query();
  /** The rows that the last `look` found, in no set order. */
  abstract readonly found: Int32Array;
  /** How many rows there are to find. */
  abstract readonly size: number;

  /** Finds at least all that the query reaches, each row once, and gives their number. */
  abstract look(): number;

  find(x: number, y: number, reach: number): number {
    this.query.x = x;
    this.query.y = y;
    this.query.reach = reach;
    return this.look();
  }
}
