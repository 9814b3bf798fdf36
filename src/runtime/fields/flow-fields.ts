// Keeps the tables of a world's flow fields in step with its plan and its targets.
import { dequal } from 'dequal/lite';
import { createTable, type Tables, tableOf } from '../../expr/tables.ts';
import type { Vector } from '../../math/vector.ts';
import type { Plan } from '../../plan/plan.ts';
import { type FieldGrid, fieldGrid } from '../../scene/field-grid.ts';
import type { FlowField } from '../../scene/scene.ts';
import { type Flow, stillFlow } from './cells.ts';
import { filledFlow, straightReach } from './fill.ts';
import { paintedFlow } from './strokes.ts';
import { Terrain } from './terrain.ts';

export interface RunningField {
  readonly field: FlowField;
  readonly grid: FieldGrid;
  /** The groups that steer by it, by their places in the scene's list. */
  readonly followers: readonly number[];
  /** Only for one that is filled: the widest follower's radius, where that fits, and the target's row and place. */
  readonly fill?: {
    readonly radius: number;
    readonly terrain: Terrain;
    readonly target: number;
    readonly goal: Vector;
  };
  readonly flow: Flow;
  /** The flow without its strokes. */
  readonly unpainted: Flow;
}

type FieldTables = Pick<Tables, 'obstacles' | 'walls' | 'targets' | 'fields' | 'cells'>;

function painted(
  { strokes = [] }: FlowField,
  grid: FieldGrid,
  unpainted: Flow,
): Pick<RunningField, 'flow' | 'unpainted'> {
  return { flow: paintedFlow(grid, unpainted, strokes), unpainted };
}

export class FlowFields {
  running: readonly RunningField[] = [];
  private readonly tables: FieldTables;
  /** As the plan places them. What a game does to obstacles must not show only once a field is next worked out. */
  private readonly scenery: Pick<Tables, 'obstacles' | 'walls'>;

  constructor(tables: FieldTables) {
    this.tables = tables;
    this.scenery = { obstacles: structuredClone(tables.obstacles), walls: tables.walls };
  }

  /** A field that is as it was is not worked out again. */
  update({ scene, fieldFollowers }: Pick<Plan, 'scene' | 'fieldFollowers'>): void {
    const before = this.running;
    this.take(
      scene.fields.map((field, row) => {
        const grid = fieldGrid(scene, field);
        const followers = fieldFollowers[row]!;
        const radius = followers.reduce((widest, group) => Math.max(widest, scene.groups[group]!.radius), 0);
        const target = scene.targets.findIndex(({ id }) => id === field.target);
        const earlier = before[row];
        const hasTerrain = earlier?.fill?.radius === radius && dequal(earlier.grid, grid);
        if (earlier && dequal([earlier.field, earlier.followers], [field, followers]) && (hasTerrain || target < 0))
          return earlier;
        if (target < 0) return { field, grid, followers, ...painted(field, grid, stillFlow(grid)) };
        const terrain = hasTerrain ? earlier.fill.terrain : new Terrain(grid, radius, this.scenery);
        return this.filled({ field, grid, followers }, { radius, terrain, target });
      }),
    );
    this.followTargets();
  }

  /** A field is filled again when its target has moved. */
  followTargets(): void {
    if (!this.running.some(this.isStale)) return;
    this.take(this.running.map((running) => (this.isStale(running) ? this.filled(running, running.fill!) : running)));
  }

  private readonly isStale = ({ fill }: RunningField): boolean => {
    const { x, y } = this.tables.targets;
    return fill !== undefined && (fill.goal[0] !== x[fill.target] || fill.goal[1] !== y[fill.target]);
  };

  private filled(
    running: Pick<RunningField, 'field' | 'grid' | 'followers'>,
    fill: Omit<NonNullable<RunningField['fill']>, 'goal'>,
  ): RunningField {
    const { x, y } = this.tables.targets;
    const goal: Vector = [x[fill.target]!, y[fill.target]!];
    const { field, grid, followers } = running;
    return { field, grid, followers, fill: { ...fill, goal }, ...painted(field, grid, filledFlow(fill.terrain, goal)) };
  }

  private take(running: readonly RunningField[]): void {
    if (running.length === this.running.length && running.every((field, row) => field === this.running[row])) return;
    this.running = running;
    const cells = createTable(
      'cells',
      running.reduce((total, { flow }) => total + flow.x.length, 0),
    );
    let end = 0;
    const rows = running.map(({ grid, fill, flow }) => {
      const first = end;
      end += flow.x.length;
      for (const column of ['x', 'y', 'distance'] as const) cells[column].set(flow[column], first);
      const [x, y] = fill?.goal ?? [0, 0];
      return { ...grid, first, x, y, straightReach: fill ? straightReach(fill.terrain) : 0 };
    });
    Object.assign(this.tables, { cells, fields: tableOf('fields', rows) });
  }
}
