import type { DrawnAgents } from '../drawn-agents.ts';
import { MOST_TRAILS } from '../poses.ts';
import type { ProjectWorld } from '../project-world.ts';
import { AgentObserver, journalFor, type Viewing } from './agent-observer.ts';
import { GuideObserver } from './guides.ts';
import type { Journal } from './journal.ts';
import { ShadeObserver } from './shades.ts';

/** All who watch a run for its picture. */
export class Observers {
  readonly guides: GuideObserver;
  readonly journal?: Journal;
  readonly agent?: AgentObserver;
  private readonly world: ProjectWorld;
  private readonly drawn: DrawnAgents;
  private readonly shader?: ShadeObserver;

  /** `drawn` are the agents in the picture, and `steps` how long a stretch the journal must hold. */
  constructor(world: ProjectWorld, drawn: DrawnAgents, viewing: Viewing, steps: number) {
    const { colouring = 'group' } = viewing;
    this.world = world;
    this.guides = new GuideObserver(world);
    this.drawn = drawn;
    if (colouring !== 'group') this.shader = new ShadeObserver(world, drawn, colouring);
    this.journal = journalFor(viewing, steps);
    this.agent = this.journal && new AgentObserver(world, this.journal.agent, this.journal, colouring);
  }

  /** For each drawn agent. Undefined unless trails are coloured, and few enough to be drawn. */
  get shades(): Uint8Array | undefined {
    return this.hasTrails ? this.shader?.shades : undefined;
  }

  /** With each group's rounding there can be a few more trails than the most. */
  private get hasTrails(): boolean {
    return this.drawn.rows.length <= MOST_TRAILS + this.world.groups.length;
  }

  /** Call before each step. The watched agent is left out once its run is over. */
  note(withAgent = true): void {
    this.world.prepare();
    this.guides.note();
    if (this.shader && this.hasTrails) this.shader.note();
    if (withAgent) this.agent?.note();
  }
}
