import { type CompiledBrain, compileBrain } from '../compiler/compile-brain.ts';
import { compileMover, type Mover } from '../compiler/mover.ts';
import type { Binding, Routine } from '../compiler/routine.ts';
import type { Tables } from '../expr/tables.ts';
import { checkProject, throwFirstError } from '../graph/check-project.ts';
import { type FullScene, fullScene, groupSize } from '../graph/defaults.ts';
import type { Brain, Project } from '../graph/project.ts';
import { Contacts } from './contacts.ts';
import { tableOf } from './create-table.ts';
import type { Wrap } from './grid.ts';
import { placeAgents } from './place-agents.ts';
import { placeObstacles } from './place-obstacles.ts';
import { restartCause } from './restart.ts';
import { type GroupRows, Searches } from './searches.ts';

interface RunningGroup extends GroupRows {
  readonly think: Routine;
  readonly binding: Binding;
  readonly memoryNames: readonly string[];
}

function groupRowsOf(scene: FullScene): GroupRows[] {
  let end = 0;
  return scene.groups.map((group) => {
    const first = end;
    end += groupSize(group);
    return { id: group.id, first, end };
  });
}

function tunableTables({ groups, targets }: FullScene): Pick<Tables, 'groups' | 'targets'> {
  const positions = targets.map(({ position: [x, y] }) => ({ x, y }));
  return { groups: tableOf('groups', groups), targets: tableOf('targets', positions) };
}

function createTables(scene: FullScene): Tables {
  const [width, height] = scene.size;
  const obstacles = placeObstacles(scene);
  return {
    agents: placeAgents(scene, obstacles),
    obstacles,
    scene: tableOf('scene', [{ width, height, scale: scene.scale, dt: 1 / scene.stepsPerSecond, step: 0 }]),
    ...tunableTables(scene),
  };
}

/** A running project. */
export class World {
  readonly tables: Tables;
  readonly groupRows: readonly GroupRows[];
  readonly wrap: Wrap;
  scene: FullScene;
  steps = 0;
  private readonly mover: Mover;
  private readonly searches: Searches;
  private readonly contacts: Contacts;
  private readonly compiled = new WeakMap<Brain, CompiledBrain>();
  private groups: RunningGroup[] = [];

  /** Throws a `ProjectError` when the project cannot run. It must not be changed in place afterwards. */
  constructor(project: Project) {
    throwFirstError(project, checkProject(project, 'running'));
    this.scene = fullScene(project);
    this.wrap = this.scene.edges === 'wrap' ? this.scene.size : undefined;
    this.tables = createTables(this.scene);
    this.groupRows = groupRowsOf(this.scene);
    this.mover = compileMover(this.wrap !== undefined);
    this.searches = new Searches(this.tables, this.groupRows, this.wrap);
    this.contacts = new Contacts(this.tables, this.searches.obstacles, this.wrap);
    this.bindBrains(project);
  }

  get time(): number {
    return this.steps / this.scene.stepsPerSecond;
  }

  step(): void {
    this.tables.scene.step[0] = this.steps++;
    this.searches.agentsMoved();
    for (const { think, binding, first, end } of this.groups) think(binding, first, end);
    for (const { binding, first, end } of this.groups) this.mover.move(binding, first, end);
    this.contacts.resolve();
    for (const { binding, first, end } of this.groups) this.mover.settle(binding, first, end);
  }

  /**
   * Takes on an edited project, which must have been checked, from the next step. If that needs a restart it changes
   * nothing, and names the cause.
   */
  update(project: Project): { restartFor?: string } {
    const scene = fullScene(project);
    const restartFor = restartCause(this.scene, scene);
    if (restartFor !== undefined) return { restartFor };
    this.scene = scene;
    Object.assign(this.tables, tunableTables(scene));
    this.bindBrains(project);
    return {};
  }

  private bindBrains({ brains = [] }: Project): void {
    const byId = new Map(brains.map((brain) => [brain.id, brain]));
    this.groups = this.groupRows.map((rows, group) => {
      const brain = byId.get(this.scene.groups[group]!.brain)!;
      const compiled = this.compiled.get(brain) ?? compileBrain(brain, this.scene);
      this.compiled.set(brain, compiled);
      return this.bind(compiled, rows, group);
    });
  }

  /** A node that was already running keeps its memory. */
  private bind({ think, constants, memories, sources }: CompiledBrain, rows: GroupRows, group: number): RunningGroup {
    const before = this.groups[group];
    const kept = new Map(before?.memoryNames.map((name, index) => [name, before.binding.memories[index]]));
    const binding: Binding = {
      tables: this.tables,
      group,
      firstRow: rows.first,
      constants,
      memories: memories.map((name) => kept.get(name) ?? new Float64Array(rows.end - rows.first)),
      searches: sources.map((source) => this.searches.of(source, rows.id)),
    };
    return { ...rows, think, binding, memoryNames: memories };
  }
}
