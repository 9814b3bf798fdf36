import type { Roster } from '../../runtime/population/roster.ts';
import { MOST_TRAILS } from '../poses.ts';
import type { ProjectWorld } from '../project-world.ts';
import { AgentWatch, journalFor, type Viewing } from './agent-observer.ts';
import { GuideWatch } from './guides.ts';
import type { Journal } from './journal.ts';
import { ShadeWatch } from './shades.ts';

/** All who watch a run for its picture. */
export class Observers {
  readonly guides: GuideWatch;
  readonly shades?: ShadeWatch;
  readonly journal?: Journal;
  readonly agent?: AgentWatch;
  private readonly world: ProjectWorld;

  /** `drawn` are the agents in the picture, and `steps` how long a stretch the journal must hold. */
  constructor(world: ProjectWorld, drawn: Roster, viewing: Viewing, steps: number) {
    const { colouring = 'group' } = viewing;
    this.world = world;
    this.guides = new GuideWatch(world);
    // With a group's rounding there can be a few more trails than the most.
    const hasTrails = drawn.agents.length <= MOST_TRAILS + world.groups.length;
    if (colouring !== 'group' && hasTrails) this.shades = new ShadeWatch(world, drawn, colouring);
    this.journal = journalFor(world, viewing, steps);
    this.agent = this.journal && new AgentWatch(world, this.journal.agent, this.journal, colouring);
  }

  /** Call before each step. The watched agent is left out once its run is over. */
  note(withAgent = true): void {
    this.world.prepare();
    this.guides.note();
    this.shades?.note();
    if (withAgent) this.agent?.note();
  }
}
