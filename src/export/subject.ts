// What is being exported, and what the parts of its class share while they are written.
import type { Subroutine } from '../expr/term.ts';
import { questsOf, removesAgents, tripMemories } from '../plan/node-memories.ts';
import { type BrainPlan, gazes, NO_BRAIN, type Plan } from '../plan/plan.ts';
import type { FullScene } from '../scene/defaults.ts';
import { hasSpawners } from '../scene/spawning.ts';
import { Memories } from './brain/memories.ts';
import { Searches } from './brain/searches.ts';
import { Settings } from './brain/settings.ts';
import type { Code } from './code.ts';
import { Coder, int, type Value } from './coder.ts';
import type { Dialect } from './dialect.ts';
import type { Lines } from './lines.ts';

/** What an export holds. */
export interface Contents {
  /** The id of its one brain. Left out, it holds every brain that drives a group. */
  readonly brain?: string;
  /** Whether bodies stop at walls and obstacles, and solid ones push one another. */
  readonly hasContacts?: boolean;
  /** Whether flow fields are filled again when their target or the level changes. */
  readonly refillsFields?: boolean;
}

export class Subject {
  readonly plan: Plan;
  readonly scene: FullScene;
  readonly contents: Contents;
  readonly className: string;
  /** Each once. */
  readonly brains: readonly BrainPlan[];
  readonly coder: Coder;
  readonly settings: Settings;
  readonly memories: Memories;
  readonly searches: Searches;
  readonly subroutines = new Set<Subroutine>();

  constructor(plan: Plan, contents: Contents, className: string, dialect: Dialect) {
    const wanted = plan.brains.filter(({ id }) => id !== NO_BRAIN && id === (contents.brain ?? id));
    this.plan = plan;
    this.scene = plan.scene;
    this.contents = contents;
    this.className = className;
    this.brains = [...new Map(wanted.map((brain) => [brain.id, brain])).values()];
    this.coder = new Coder(dialect);
    this.settings = new Settings(this.brains, plan.scene.unit, contents.brain === undefined);
    this.memories = new Memories(this.brains);
    this.searches = new Searches(this.coder, plan.scene);
  }

  get wraps(): boolean {
    return this.scene.edges === 'wrap';
  }

  /** The size of a scene that wraps, or zero. */
  get periods(): [x: Value, y: Value] {
    return this.wraps ? ['this.width', 'this.height'] : [0, 0];
  }

  /** Whether a brain looks for agents, obstacles or walls. */
  get searchesAnything(): boolean {
    return this.brains.some(({ think }) => think.sources.some(({ table }) => table !== 'waypoints'));
  }

  /** Whether each step copies the agents into the engine's table. */
  get gathersAgents(): boolean {
    return this.searchesAnything || this.takesTrips || this.removesAgents || Boolean(this.contents.hasContacts);
  }

  /** The places in the scene's list of the fields that some brain reads. */
  get fieldsRead(): Set<number> {
    const reads = this.brains.flatMap(({ think }) =>
      think.terms.filter((term) => term.op === 'read' && term.table === 'fields'),
    );
    return new Set(reads.flatMap(({ args: [row] }) => (row?.op === 'literal' ? [Number(row.value)] : [])));
  }

  /** Whether a brain says where to look. */
  get gazes(): boolean {
    return this.brains.some(gazes);
  }

  get hasEvents(): boolean {
    return this.brains.some(({ outermost }) => outermost) || this.removesAgents || this.spawnsAgents;
  }

  get removesAgents(): boolean {
    return this.brains.some(removesAgents);
  }

  get spawnsAgents(): boolean {
    return hasSpawners(this.scene);
  }

  /** The brains that seek the nearest agent by the way there. */
  get seekers(): BrainPlan[] {
    return this.brains.filter((brain) => questsOf(brain).length > 0);
  }

  get takesTrips(): boolean {
    return this.brains.some((brain) => tripMemories(brain).length > 0);
  }

  /** The test that a group, by its place in the list, has a brain. Undefined where every driven group has. */
  hasBrain(groupRow: string, brain: BrainPlan): Code | undefined {
    if (this.contents.brain !== undefined || this.plan.brains.every(({ id }) => id === brain.id)) return undefined;
    const [first, ...others] = this.plan.brains.flatMap(({ id }, row) =>
      id === brain.id ? [this.coder.op(groupRow, '===', int(row))] : [],
    );
    return this.coder.op(first!, '||', ...others);
  }

  /** A loop over the driven groups that have one of these brains. */
  forDrivenGroups(brains: readonly BrainPlan[], body: (brain: BrainPlan) => Lines): Lines {
    const { coder } = this;
    const cases = brains.map((brain) => coder.when(this.hasBrain('group.row', brain), body(brain)));
    return brains.length > 0 && coder.each('Group', 'this.groups', coder.when('group.isDriven', cases));
  }

  /** Statements that write some of an agent's memories. Those that no brain has are passed over. */
  remember(values: Readonly<Record<string, Value>>): string[] {
    return Object.entries(values).flatMap(([memory, value]) => {
      const path = this.memories.pathOf(memory);
      return path ? [this.coder.set(path, value)] : [];
    });
  }
}
