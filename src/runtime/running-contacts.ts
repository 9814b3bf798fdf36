// A world's contacts: the kernel, with what the library adds for its events and its snapshots.
import type { Tables } from '../expr/tables.ts';
import { SCENERY } from '../kernels/contacts/contact-log.ts';
import { Contacts, resolveContacts, takeAgents, takeLevel, takeSolidGroups } from '../kernels/contacts/contacts.ts';
import { PackedPairs, type PairList, packPairs, unpackPairs } from '../kernels/contacts/pair-list.ts';
import { unburyAgents } from '../kernels/contacts/unbury.ts';
import type { TileGrid } from '../kernels/lines/tiles.ts';
import { grown } from '../kernels/subset.ts';
import type { Periods } from '../math/wrap.ts';
import { ProjectError } from '../values/wording.ts';
import type { RowChange } from './population/row-change.ts';

export function tooPacked(): ProjectError {
  return new ProjectError(
    'Thousands of solid agents are heaped on one another, which is past the limit. Give them more room, make them smaller, or untick Solid.',
  );
}

/** An agent has just met something. Two agents that meet make one of these each. */
export interface Meeting {
  readonly row: number;
  /** Undefined for the scenery. */
  readonly otherRow: number | undefined;
}

/** What contacts carry from one step to the next. Each pair is its two rows and its impulse. */
export interface KeptPairs {
  readonly pressed: Float64Array;
  readonly touches: Float64Array;
}

/** A back end that resolves the contacts elsewhere, and so has the only true copy of the pairs. */
export interface ContactBorrower {
  readonly kept: KeptPairs;
  followRows(rowsBefore: Int32Array, count: number): void;
}

function packed(list: PairList): Float64Array {
  const pairs = new PackedPairs();
  packPairs(list, pairs);
  return pairs.numbers;
}

export class RunningContacts {
  readonly state = new Contacts();
  borrower?: ContactBorrower;
  private readonly tables: Tables;
  private rowsBefore: Int32Array;

  constructor(tables: Tables) {
    this.tables = tables;
    this.rowsBefore = new Int32Array(tables.agents.x.length).fill(-1);
    takeAgents(this.state, this.rowsBefore, tables.agents.x.length);
  }

  get kept(): KeptPairs {
    if (this.borrower) return this.borrower.kept;
    return { pressed: packed(this.state.crowd.pressed), touches: packed(this.state.contactLog.touches) };
  }

  set kept({ pressed, touches }: KeptPairs) {
    this.borrower = undefined;
    unpackPairs(this.state.crowd.pressed, pressed);
    unpackPairs(this.state.contactLog.touches, touches);
  }

  lendTo(borrower: ContactBorrower): void {
    // The pairs here are emptied, or they would be renumbered for nothing at each birth and death.
    this.kept = { pressed: new Float64Array(0), touches: new Float64Array(0) };
    this.borrower = borrower;
  }

  /** Call before anything here changes the pairs. */
  reclaim(): void {
    if (this.borrower) this.kept = this.borrower.kept;
  }

  takeLevel(periods: Periods, hasSolidEdges: boolean): void {
    this.reclaim();
    takeLevel(this.state, this.tables, ...periods, hasSolidEdges);
  }

  takeSolidGroups(): void {
    this.reclaim();
    takeSolidGroups(this.state, this.tables);
  }

  followRows(change: RowChange): void {
    this.rowsBefore = grown(this.rowsBefore, change.count);
    change.listRowsBefore(this.rowsBefore);
    takeAgents(this.state, this.rowsBefore, change.count);
    this.borrower?.followRows(this.rowsBefore, change.count);
  }

  resolve(tiles: TileGrid): void {
    unburyAgents(tiles, this.tables, this.state.agentCount);
    if (!resolveContacts(this.state, this.tables)) throw tooPacked();
  }

  /** The touches that are new in a step. */
  meetingsDuring(step: () => void): Meeting[] {
    const { contactLog } = this.state;
    contactLog.listsMeetings = true;
    try {
      step();
    } finally {
      contactLog.listsMeetings = false;
    }
    const { pairs, count } = contactLog.meetings;
    return pairs
      .slice(0, count)
      .map(({ first, second }) => ({ row: first, otherRow: second === SCENERY ? undefined : second }));
  }
}
