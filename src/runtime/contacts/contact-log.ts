import type { Table } from '../../expr/tables.ts';
import { resized } from '../population/row-change.ts';
import type { Pair } from './pair-list.ts';

const NEAR = 1;
const HIT = 2;
const JOSTLED = 4;

/** Counts contacts. One starts with a hit, and lasts until the agent is clear of everything. */
export class ContactLog {
  /** Told of each touch, perhaps more than once in a step. For a surface there is no `other`. */
  witness?: (row: number, other: number | undefined, hit: boolean) => void;
  private readonly agents: Table<'agents'>;
  private marks: Uint8Array;

  constructor(agents: Table<'agents'>) {
    this.agents = agents;
    this.marks = new Uint8Array(agents.x.length);
  }

  /** Call when the number of agents has changed. */
  resize(): void {
    this.marks = resized(this.marks, this.agents.x.length);
  }

  /** The agent is all but touching something in this step, and may have hit it. */
  note(row: number, hit: boolean, other?: number): void {
    this.marks[row]! |= hit ? HIT : NEAR;
    this.witness?.(row, other, hit);
  }

  notePair({ first, partner }: Pair, hit: boolean): void {
    const isSurface = partner === this.agents.x.length;
    this.note(first, hit, isSurface ? undefined : partner);
    if (isSurface) return;
    this.note(partner, hit, first);
    this.marks[first]! |= JOSTLED;
    this.marks[partner]! |= JOSTLED;
  }

  endStep(): void {
    const { marks } = this;
    const { touching, jostled, contacts } = this.agents;
    for (let row = 0; row < touching.length; row++) {
      jostled[row] = marks[row]! & JOSTLED;
      if (marks[row] === 0) {
        touching[row] = 0;
      } else if (marks[row]! & HIT && !touching[row]) {
        touching[row] = 1;
        contacts[row]!++;
      }
    }
    marks.fill(0);
  }
}
