import type { Handle, Population } from '../population/population.ts';
import type { ContactLog } from './contact-log.ts';

/** An agent has just met something. Two agents that meet make one of these each. */
export interface Meeting {
  readonly row: number;
  /** Null for the scenery. */
  readonly other: Handle | null;
}

/** Tells the touches of a step that are new from those that go on. */
export class Meetings {
  /** The pairs that have met, and not yet parted. It is replaced at each step, and never changed. */
  touchingPairs: ReadonlySet<string> = new Set();
  private readonly log: ContactLog;
  private readonly population: Population;

  constructor(log: ContactLog, population: Population) {
    this.log = log;
    this.population = population;
  }

  during(step: () => void): Meeting[] {
    const { log, population } = this;
    const touchingPairs = new Set<string>();
    const meetings: Meeting[] = [];
    log.witness = (row, otherRow, hit) => {
      const other = otherRow === undefined ? null : population.handleAt(otherRow);
      const pair = `${population.handleAt(row)} ${other}`;
      const isOld = this.touchingPairs.has(pair);
      if (hit && !isOld && !touchingPairs.has(pair)) meetings.push({ row, other });
      if (hit || isOld) touchingPairs.add(pair);
    };
    try {
      step();
    } finally {
      log.witness = undefined;
    }
    this.touchingPairs = touchingPairs;
    return meetings;
  }
}
