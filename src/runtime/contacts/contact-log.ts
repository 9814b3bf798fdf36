import type { Table } from '../../expr/tables.ts';
import type { Pair } from './pair-list.ts';

const NEAR = 1;
const HIT = 2;
const JOSTLED = 4;

/** Counts contacts. One starts with a hit, and lasts until the agent is clear of everything. */
export class ContactLog {
  private readonly agents: Table<'agents'>;
  /** With a last row for the surfaces, which nothing reads. */
  private readonly marks: Uint8Array;

  constructor(agents: Table<'agents'>) {
    this.agents = agents;
    this.marks = new Uint8Array(agents.x.length + 1);
  }

  /** The agent is all but touching something in this step, and may have hit it. */
  note(row: number, hit: boolean): void {
    this.marks[row]! |= hit ? HIT : NEAR;
  }

  notePair({ first, partner }: Pair, hit: boolean): void {
    this.note(first, hit);
    this.note(partner, hit);
    if (partner === this.agents.x.length) return;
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
