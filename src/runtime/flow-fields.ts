// Keeps the tables of a world's flow fields in step with its plan and its targets.
import { dequal } from 'dequal';
import { createTable, type Table, type Tables } from '../expr/tables.ts';
import { type FieldGrid, stillFlow, storeFlow, storeGoal } from '../kernels/fields/cells.ts';
import { fillFlow, March } from '../kernels/fields/fill.ts';
import { Brush, paintFlow } from '../kernels/fields/strokes.ts';
import { surveyTerrain, Terrain } from '../kernels/fields/terrain.ts';
import type { Vector } from '../math/vector.ts';
import type { Plan } from '../plan/plan.ts';
import { fieldGrid } from '../scene/field-grid.ts';
import type { FlowField } from '../scene/scene.ts';
import type { LaidLevel } from './level/laid-level.ts';
import { strokeNumbers } from './placing/place-lines.ts';

type Flow = Table<'cells'>;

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
    /** Where the flow leads: the goal, or the nearest place to it that the body fits. */
    readonly end: Vector;
  };
  readonly flow: Flow;
  /** The flow without its strokes. */
  readonly unpainted: Flow;
}

type FieldTables = Pick<Tables, 'targets' | 'fields' | 'cells'>;

function painted(
  { strokes = [] }: FlowField,
  grid: FieldGrid,
  unpainted: Flow,
): Pick<RunningField, 'flow' | 'unpainted'> {
  if (strokes.length === 0) return { flow: unpainted, unpainted };
  const flow = createTable('cells');
  paintFlow(new Brush(), flow, unpainted, grid, strokes.flatMap(strokeNumbers));
  return { flow, unpainted };
}

function still(grid: FieldGrid): Flow {
  const flow = createTable('cells');
  stillFlow(flow, grid);
  return flow;
}

export class FlowFields {
  running: readonly RunningField[] = [];
  private readonly tables: FieldTables;
  private readonly march = new March();
  private scenery?: LaidLevel;

  constructor(tables: FieldTables) {
    this.tables = tables;
  }

  /** A field that is as it was is not worked out again. */
  update({ scene, fieldFollowers }: Pick<Plan, 'scene' | 'fieldFollowers'>, scenery: LaidLevel): void {
    const before = this.running;
    const isSameLevel = scenery === this.scenery;
    this.scenery = scenery;
    this.take(
      scene.fields.map((field, row) => {
        const grid = fieldGrid(scene, field);
        const followers = fieldFollowers[row]!;
        const radius = followers.reduce((widest, group) => Math.max(widest, scene.groups[group]!.radius), 0);
        const target = scene.targets.findIndex(({ id }) => id === field.target);
        const earlier = before[row];
        const hasTerrain = isSameLevel && earlier?.fill?.radius === radius && dequal(earlier.grid, grid);
        if (earlier && dequal([earlier.field, earlier.followers], [field, followers]) && (hasTerrain || target < 0))
          return earlier;
        if (target < 0) return { field, grid, followers, ...painted(field, grid, still(grid)) };
        const terrain = hasTerrain ? earlier.fill.terrain : new Terrain();
        if (!hasTerrain) surveyTerrain(terrain, grid, radius, scenery.walls, scenery.obstacles, scenery.tiles);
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
    fill: Omit<NonNullable<RunningField['fill']>, 'goal' | 'end'>,
  ): RunningField {
    const { x, y } = this.tables.targets;
    const goal: Vector = [x[fill.target]!, y[fill.target]!];
    const { field, grid, followers } = running;
    const flow = createTable('cells');
    fillFlow(this.march, flow, grid, fill.terrain, this.scenery!.walls, ...goal);
    const end: Vector = [this.march.endX, this.march.endY];
    return { field, grid, followers, fill: { ...fill, goal, end }, ...painted(field, grid, flow) };
  }

  private take(running: readonly RunningField[]): void {
    if (running.length === this.running.length && running.every((field, row) => field === this.running[row])) return;
    this.running = running;
    const cellCount = running.reduce((total, { flow }) => total + flow.x.length, 0);
    const [fields, cells] = [createTable('fields', running.length), createTable('cells', cellCount)];
    let first = 0;
    for (const [row, { grid, fill, flow }] of running.entries()) {
      storeFlow(fields, row, cells, first, grid, flow);
      if (fill) storeGoal(fields, row, ...fill.end, fill.terrain.straightReach);
      first += flow.x.length;
    }
    Object.assign(this.tables, { fields, cells });
  }
}
