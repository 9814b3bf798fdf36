import { type GuideReading, tickedGuides } from '../../compiler/probe/views.ts';
import type { Handle } from '../../runtime/population/population.ts';
import { brainOf, type ProjectWorld } from '../project-world.ts';
import { Probe } from './probe.ts';

export interface GroupGuide {
  readonly group: number;
  readonly guide: GuideReading;
}

/** More than this many agents' guides would hide the agents. */
const MOST_GUIDED = 3;

/** What the nodes with Draw guides ticked last drew: for every agent of a small group, and the first of a large one. */
export class GuideObserver {
  private readonly world: ProjectWorld;
  private readonly probe: Probe<ReturnType<typeof tickedGuides.of>>;
  private drawn = new Map<Handle, GroupGuide[]>();

  constructor(world: ProjectWorld) {
    this.world = world;
    this.probe = new Probe(world, tickedGuides);
  }

  note(): void {
    const drawn = new Map<Handle, GroupGuide[]>();
    for (const [group, running] of this.world.groups.entries()) {
      const { first, end } = running;
      const isTicked = brainOf(this.world, running).nodes?.some(({ guides }) => guides);
      for (let row = first; row < (end - first <= MOST_GUIDED ? end : first + 1); row++) {
        const handle = this.world.population.handleAt(row);
        const guides = isTicked
          ? this.probe
              .read(row)
              ?.flatMap((node) => (node.isRunning ? node.guides.map((guide) => ({ group, guide })) : []))
          : [];
        drawn.set(handle, guides ?? this.drawn.get(handle) ?? []);
      }
    }
    this.drawn = drawn;
  }

  guides(): GroupGuide[] {
    return [...this.drawn.values()].flat();
  }
}
