import type { Roster } from '../../runtime/population/roster.ts';
import { MOST_TRAILS } from '../poses.ts';
import type { ProjectWorld } from '../project-world.ts';
import { AgentObserver, journalFor, type Viewing } from './agent-observer.ts';
import { GuideObserver } from './guides.ts';
import type { Journal } from './journal.ts';
import { ShadeObserver } from './shades.ts';

/** All who watch a run for its picture. */
export class Observers {
  readonly guides: GuideObserver;
  readonly shades?: ShadeObserver;
  readonly journal?: Journal;
  readonly agent?: AgentObserver;
  private readonly world: ProjectWorld;

  /** `drawn` are the agents in the picture, and `steps` how long a stretch the journal must hold. */
  constructor(world: ProjectWorld, drawn: Roster, viewing: Viewing, steps: number) {
    const { colouring = 'group' } = viewing;
    this.world = world;
    this.guides = new GuideObserver(world);
    // With a group's rounding there can be a few more trails than the most.
    const hasTrails = drawn.agents.length <= MOST_TRAILS + world.groups.length;
    if (colouring !== 'group' && hasTrails) this.shades = new ShadeObserver(world, drawn, colouring);
    this.journal = journalFor(world, viewing, steps);
    this.agent = this.journal && new AgentObserver(world, this.journal.agent, this.journal, colouring);
  }

  /** Call before each step. The watched agent is left out once its run is over. */
  note(withAgent = true): void {
    this.world.prepare();
    this.guides.note();
    this.shades?.note();
    if (withAgent) this.agent?.note();
  }
}
