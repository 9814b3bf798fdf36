import { dequal } from 'dequal/lite';
import type { Tables } from '../expr/tables.ts';
import type { Vector } from '../math/vector.ts';
import type { Wrap } from '../math/wrap.ts';
import type { Mover } from '../plan/mover.ts';
import type { BrainPlan, Plan } from '../plan/plan.ts';
import { type FullScene, groupSize, wrapOf } from '../scene/defaults.ts';
import type { Binding, Routine } from './backends/routine.ts';
import { routineOf } from './backends/routine.ts';
import { Contacts } from './contacts/contacts.ts';
import { renumbered } from './contacts/pair-list.ts';
import { FlowFields } from './fields/flow-fields.ts';
import { createTables, tunableTables } from './placing/scene-tables.ts';
import { formerIds } from './renames.ts';
import { type GroupRows, Searches } from './search/searches.ts';
import { ThinkOrder } from './turns.ts';
import { InputTrack, type RecordedInput } from './user-input.ts';

export interface WorldOptions {
  readonly replay?: readonly RecordedInput[];
  /** False forgets each input once the next is given. */
  readonly recordsInput?: boolean;
}

export interface RunningGroup extends GroupRows {
  readonly brain: BrainPlan;
  readonly think: Routine;
  readonly binding: Binding;
  readonly order?: ThinkOrder;
  readonly memories: ReadonlyMap<string, Float64Array>;
}

function groupRowsOf({ groups }: FullScene, sizes: readonly number[]): GroupRows[] {
  let end = 0;
  return groups.map(({ id }, group) => {
    const first = end;
    end += sizes[group]!;
    return { id, first, end };
  });
}

function gathered(column: Float64Array, rows: readonly number[], offset = 0): Float64Array {
  const values = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) if (rows[at]! >= 0) values[at] = column[rows[at]! - offset]!;
  return values;
}

/** A running plan. Whoever gives it a richer kind of plan gets that kind back. */
export class World<Running extends Plan = Plan> {
  readonly tables: Tables;
  readonly wrap: Wrap;
  readonly input: InputTrack;
  readonly fields: FlowFields;
  /** From a group's id to its place in the scene's list. */
  readonly groupIndexes: ReadonlyMap<string, number>;
  groupRows: readonly GroupRows[];
  searches: Searches;
  contacts: Contacts;
  plan: Running;
  groups: readonly RunningGroup[] = [];
  steps = 0;
  /** How much more time has passed than the steps make, where a game has chosen their lengths. */
  drift = 0;
  private readonly mover: Readonly<Record<keyof Mover, Routine>>;

  constructor(plan: Running, { replay = [], recordsInput }: WorldOptions = {}) {
    this.plan = plan;
    this.wrap = wrapOf(this.scene);
    this.groupIndexes = new Map(this.scene.groups.map(({ id }, index) => [id, index]));
    this.input = new InputTrack(replay, recordsInput);
    this.tables = createTables(this.scene);
    this.groupRows = groupRowsOf(this.scene, this.scene.groups.map(groupSize));
    this.mover = { move: routineOf(plan.mover.move), settle: routineOf(plan.mover.settle) };
    this.searches = new Searches(this.tables, this.groupRows, this.wrap);
    this.contacts = new Contacts(this.tables, this.wrap, this.scene.edges === 'solid');
    this.fields = new FlowFields(this.tables);
    this.fields.update(plan);
    this.bindGroups();
  }

  get scene(): FullScene {
    return this.plan.scene;
  }

  get time(): number {
    return this.steps / this.scene.stepsPerSecond + this.drift;
  }

  /** Sets out what the coming step's thinks read. Doing so early, or twice, changes nothing. */
  prepare(): void {
    const { groups, scene } = this.tables;
    scene.step[0] = this.steps;
    scene.time[0] = this.steps * (1 / this.scene.stepsPerSecond) + this.drift;
    this.input.applyDue(this.steps, this.scene, this.tables);
    this.fields.followTargets();
    for (let group = 0; group < this.groups.length; group++)
      groups.sinceThink[group] = Math.min(this.strideOf(group), Math.max(1, this.steps)) * scene.dt[0]!;
  }

  /** Whether an agent thinks in the coming step. */
  isToThink(row: number): boolean {
    const group = this.tables.agents.group[row]!;
    const stride = this.strideOf(group);
    return (row - this.groupRows[group]!.first) % stride === this.steps % stride;
  }

  step(): void {
    this.think();
    for (const { binding, first, end } of this.groups) this.mover.move(binding, first, end, 1);
    this.contacts.resolve();
    this.settle();
    this.steps++;
  }

  /** A step of any length in which the agents think, and something else has moved them. */
  steer(seconds: number): void {
    const { dt } = this.tables.scene;
    const usual = dt[0]!;
    this.settle();
    dt[0] = seconds;
    this.think();
    dt[0] = usual;
    this.drift += seconds - usual;
    this.steps++;
  }

  /** Lays the agents out afresh: for each group, the rows that they had, or -1 for a new one. */
  rearrange(formerRows: readonly (readonly number[])[]): void {
    const { tables } = this;
    const [before, rows] = [tables.agents, formerRows.flat()];
    const pressures = this.contacts.crowd?.pressures;
    tables.agents = Object.fromEntries(
      Object.entries(before).map(([field, column]) => [field, gathered(column, rows)]),
    ) as Tables['agents'];
    this.groups = this.groups.map((group, index) => {
      const memories = [...group.memories].map(
        ([name, column]) => [name, gathered(column, formerRows[index]!, group.first)] as const,
      );
      return { ...group, memories: new Map(memories) };
    });
    this.groupRows = groupRowsOf(
      this.scene,
      formerRows.map(({ length }) => length),
    );
    this.searchAfresh();
    if (this.contacts.crowd && pressures) this.contacts.crowd.pressures = renumbered(pressures, rows, before.x.length);
  }

  moveObstacle(row: number, [x, y]: Vector): void {
    this.tables.obstacles.x[row] = x;
    this.tables.obstacles.y[row] = y;
    this.searches.obstaclesMoved();
    this.contacts.moveObstacle(row, x, y);
  }

  replaceObstacles(obstacles: Tables['obstacles']): void {
    this.tables.obstacles = obstacles;
    this.searchAfresh();
  }

  /** Runs on with another plan from the next step. The change must not be one that needs a restart. */
  take(plan: Running): void {
    const { scene } = plan;
    const { groups, targets } = tunableTables(scene);
    for (const [row, target] of scene.targets.entries()) {
      // Input may have moved it, and that holds until the target itself is edited.
      if (!dequal(target, this.scene.targets[row])) continue;
      targets.x[row] = this.tables.targets.x[row]!;
      targets.y[row] = this.tables.targets.y[row]!;
    }
    this.plan = plan;
    Object.assign(this.tables, { groups, targets });
    this.fields.update(plan);
    this.bindGroups();
  }

  private searchAfresh(): void {
    const jostled = this.tables.agents.jostled.slice();
    this.searches = new Searches(this.tables, this.groupRows, this.wrap);
    this.contacts = new Contacts(this.tables, this.wrap, this.scene.edges === 'solid');
    this.bindGroups();
    this.tables.agents.jostled.set(jostled);
  }

  private think(): void {
    this.prepare();
    for (const { think, binding, order, first, end } of this.groups) {
      const stride = this.strideOf(binding.group);
      order?.keepUp();
      think(binding, first + (this.steps % stride), end, stride);
    }
  }

  private settle(): void {
    for (const { binding, first, end } of this.groups) this.mover.settle(binding, first, end, 1);
    this.searches.agentsMoved();
  }

  /** All think on the first step. After that a group's agents take turns. */
  private strideOf(group: number): number {
    return this.steps === 0 ? 1 : this.tables.groups.thinkEvery[group]!;
  }

  private bindGroups(): void {
    this.groups = this.groupRows.map((rows, group) => this.bind(this.plan.brains[group]!, rows, group));
    this.contacts.setGroups(this.groupRows);
  }

  /** A node that was already running keeps its memory, under a new id too. */
  private bind(brain: BrainPlan, rows: GroupRows, group: number): RunningGroup {
    const running = this.groups[group];
    const former = formerIds(running?.brain ?? brain, brain);
    const kept = (name: string): Float64Array | undefined =>
      running?.memories.get(name.replace(/^[^.]+/, (id) => former.get(id) ?? id));
    const memories = new Map(
      brain.think.memories.map((name) => [name, kept(name) ?? new Float64Array(rows.end - rows.first)]),
    );
    // Agents that take turns are picked by their rows.
    const { thinkEvery, radius } = this.scene.groups[group]!;
    const isSorted = brain.think.sources.length > 0 && thinkEvery === 1;
    const order = isSorted ? ThinkOrder.of(this.tables.agents, rows, this.wrap, radius) : undefined;
    const binding: Binding = {
      order: order?.rows,
      tables: this.tables,
      group,
      firstRow: rows.first,
      constants: brain.constants,
      memories: [...memories.values()],
      searches: brain.think.sources.map((source) => this.searches.of(source, rows.id)),
    };
    return { ...rows, brain, think: routineOf(brain.think), binding, order, memories };
  }
}
