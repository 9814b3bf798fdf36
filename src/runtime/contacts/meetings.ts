// Turns a step's touches into events: one for each agent of a pair that has just met.

import type { ContactEvent } from '../../library/simulation.ts';
import type { Population } from '../population/population.ts';
import type { World } from '../world.ts';

export class ContactEvents {
  readonly listeners = new Set<(event: ContactEvent) => void>();
  /** The pairs that have met, and not yet parted. It is replaced at each step, and never changed. */
  touching: ReadonlySet<string> = new Set();

  /** Makes a step, and gives its events. */
  during(world: World, population: Population): ContactEvent[] {
    const { x, y, group } = world.tables.agents;
    const [touching, met] = [new Set<string>(), [] as [row: number, other: number | null][]];
    const witness = (row: number, otherRow: number, hit: boolean): void => {
      const other = otherRow < x.length ? population.handleAt(otherRow) : null;
      const pair = `${population.handleAt(row)} ${other}`;
      const isOld = this.touching.has(pair);
      if (hit && !isOld && !touching.has(pair)) met.push([row, other]);
      if (hit || isOld) touching.add(pair);
    };
    world.contacts.log.witness = witness;
    world.step();
    world.contacts.log.witness = undefined;
    this.touching = touching;
    return met.map(([row, other]) => ({
      agent: population.handleAt(row),
      group: world.groupRows[group[row]!]!.id,
      position: [x[row]!, y[row]!],
      other,
    }));
  }
}
