// The part of a step that goes over every agent. Each back end gives the same bits.

/** A step calls these in their order. One in which the game does the moving leaves out `move`. */
export interface Backend {
  /** Afterwards the world's memories are up to date, and its agents are still where they thought. */
  think(): void;
  /** Applies the steering, resolves contacts, and settles the headings. */
  move(): void;
  /** Turns the facings. Afterwards the world's table of agents is up to date. */
  turn(): void;
}

export type BackendName = 'javascript' | 'webassembly';
