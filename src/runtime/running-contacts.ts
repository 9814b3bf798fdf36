// A world's contacts: the kernel, with what the library adds for its events and its snapshots.
import type { Tables } from '../expr/tables.ts';
import { SCENERY } from '../kernels/contacts/contact-log.ts';
import { Contacts, resolveContacts, takeAgents } from '../kernels/contacts/contacts.ts';
import { addPair, clearPairs, type PairList } from '../kernels/contacts/pair-list.ts';
import { unburyAgents } from '../kernels/contacts/unbury.ts';
import type { TileGrid } from '../kernels/lines/tiles.ts';
import { grown } from '../kernels/subset.ts';
import { ProjectError } from '../values/wording.ts';
import type { RowChange } from './population/row-change.ts';

const TOO_PACKED =
  'Thousands of solid agents are heaped on one another, which is past the limit. Give them more room, make them smaller, or untick Solid.';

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

function packed({ pairs, count }: PairList): Float64Array {
  const kept = new Float64Array(3 * count);
  for (let index = 0; index < count; index++) {
    const { first, second, warmStartImpulse } = pairs[index]!;
    kept.set([first, second, warmStartImpulse], 3 * index);
  }
  return kept;
}

function unpack(list: PairList, kept: Float64Array): void {
  clearPairs(list);
  for (let at = 0; at < kept.length; at += 3) addPair(list, kept[at]! | 0, kept[at + 1]! | 0, kept[at + 2]!);
}

export class RunningContacts {
  readonly state = new Contacts();
  private readonly tables: Tables;
  private rowsBefore: Int32Array;

  constructor(tables: Tables) {
    this.tables = tables;
    this.rowsBefore = new Int32Array(tables.agents.x.length).fill(-1);
    takeAgents(this.state, this.rowsBefore, tables.agents.x.length);
  }

  get kept(): KeptPairs {
    return { pressed: packed(this.state.crowd.pressed), touches: packed(this.state.contactLog.touches) };
  }

  set kept({ pressed, touches }: KeptPairs) {
    unpack(this.state.crowd.pressed, pressed);
    unpack(this.state.contactLog.touches, touches);
  }

  followRows(change: RowChange): void {
    this.rowsBefore = grown(this.rowsBefore, change.count);
    change.listRowsBefore(this.rowsBefore);
    takeAgents(this.state, this.rowsBefore, change.count);
  }

  resolve(tiles: TileGrid): void {
    unburyAgents(tiles, this.tables, this.state.agentCount);
    if (!resolveContacts(this.state, this.tables)) throw new ProjectError(TOO_PACKED);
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
