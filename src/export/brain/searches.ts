// The searches that an export's brains make. Loops over the same things share one, as they do in the library.
import type { Source } from '../../expr/term.ts';
import { sensedGroups } from '../../plan/plan.ts';
import type { FullScene } from '../../scene/defaults.ts';
import type { Coder } from '../coder.ts';

interface AgentSearch {
  readonly path: string;
  /** Places in the scene's list. */
  readonly groups: readonly number[];
}

export class Searches {
  private readonly coder: Coder;
  private readonly indexes: ReadonlyMap<string, number>;
  private readonly byGroups = new Map<string, AgentSearch>();

  constructor(coder: Coder, { groups }: FullScene) {
    this.coder = coder;
    this.indexes = new Map(groups.map(({ id }, index) => [id, index]));
  }

  /** Those of agents that have been asked for so far, but for each group's search of itself. */
  get ofAgents(): AgentSearch[] {
    return [...this.byGroups.values()];
  }

  pathOf(source: Exclude<Source, { table: 'waypoints' }>): string {
    if (source.table !== 'agents') return source.table === 'walls' ? 'this.wallSearch' : 'this.obstacleSearch';
    if (source.groups === 'own') return 'groupState.mates';
    const groups = sensedGroups(source.groups, '', this.indexes);
    const words = source.groups === 'all' ? ['agent'] : source.groups.slice(0, 2);
    const search = this.byGroups.get(groups.join()) ?? {
      path: this.coder.addMember([...words, 'search'], { struct: 'PointSearch' }),
      groups,
    };
    this.byGroups.set(groups.join(), search);
    return search.path;
  }
}
