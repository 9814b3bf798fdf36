import { dequal } from 'dequal';
import type { Tables } from '../expr/tables.ts';
import { Avoider, prepareAvoider } from '../kernels/avoidance/keep-clear.ts';
import { isTurnOf, listTurns, orderTurns, stepsSinceThink, strideAt } from '../kernels/search/turns.ts';
import type { Periods, Wrap } from '../math/wrap.ts';
import { gazes, type Plan } from '../plan/plan.ts';
import { type FullScene, periodsOf, wrapOf } from '../scene/defaults.ts';
import type { Backend, BackendName } from './backends/backend.ts';
import { Backends } from './backends/backends.ts';
import type { GameAnswers } from './backends/routine.ts';
import { FlowFields } from './flow-fields.ts';
import { InputTrack } from './input-track.ts';
import { RunningLevel } from './level/running-level.ts';
import { answerQuests } from './level/running-quests.ts';
import { RunningRoutes } from './level/running-routes.ts';
import { givesNotices, type Overheard, postNotices, postOverheard } from './notices.ts';
import { createTables, tunableTables } from './placing/scene-tables.ts';
import { Life } from './population/life.ts';
import { OwnPaths } from './population/own-paths.ts';
import { giveOwnValues } from './population/own-values.ts';
import { type GroupRows, type Handle, Population } from './population/population.ts';
import type { RowChange } from './population/row-change.ts';
import { RunningContacts } from './running-contacts.ts';
import { bindGroup, type RunningGroup, withRows } from './running-group.ts';
import { Searches } from './searches.ts';
import type { RecordedInput } from './user-input.ts';

export interface WorldOptions {
  readonly replay?: readonly RecordedInput[];
  /** False forgets each input once the next is given. */
  readonly recordsInput?: boolean;
  /** For comparing the two. Left out, each step takes the one that pays. */
  readonly backend?: BackendName;
}

/** A running plan. Whoever gives it a richer kind of plan gets that kind back. */
export class World<Running extends Plan = Plan> {
  readonly tables: Tables;
  readonly wrap: Wrap;
  readonly periods: Periods;
  readonly input: InputTrack;
  readonly level: RunningLevel;
  readonly fields: FlowFields;
  readonly routes: RunningRoutes;
  /** From a group's id to its place in the scene's list. */
  readonly groupIndexes: ReadonlyMap<string, number>;
  readonly population: Population;
  readonly life: Life;
  readonly ownPaths = new OwnPaths(this);
  readonly searches: Searches;
  readonly contacts: RunningContacts;
  readonly answers: GameAnswers = { canSee: undefined };
  readonly avoider = new Avoider();
  readonly backends: Backends;
  /** By the name of the memory. */
  readonly overheard = new Map<string, Overheard>();
  plan: Running;
  groups: readonly RunningGroup[] = [];
  steps = 0;
  /** How much more time has passed than the steps make, where a game has chosen their lengths. */
  drift = 0;
  /** Whatever changes a memory, other than a think, adds one to this. A back end may have a copy of the memories. */
  memoryEdits = 0;
  private hasNotices = false;

  constructor(plan: Running, { replay = [], recordsInput, backend }: WorldOptions = {}) {
    this.plan = plan;
    this.wrap = wrapOf(this.scene);
    this.periods = periodsOf(this.scene);
    this.groupIndexes = new Map(this.scene.groups.map(({ id }, index) => [id, index]));
    this.input = new InputTrack(replay, recordsInput);
    this.tables = createTables(this.scene);
    this.population = new Population(this.tables, this.scene, (change) => this.followRows(change));
    this.backends = new Backends(this, backend);
    this.searches = new Searches(this.tables, this.groupRows, this.periods);
    this.contacts = new RunningContacts(this.tables);
    this.fields = new FlowFields(this.tables);
    this.routes = new RunningRoutes(this);
    this.level = new RunningLevel(this);
    this.life = new Life(this);
    this.bindGroups();
    this.routes.survey();
    giveOwnValues(this);
  }

  get scene(): FullScene {
    return this.plan.scene;
  }

  get time(): number {
    return this.steps / this.scene.stepsPerSecond + this.drift;
  }

  /** The time as brains and spawners are given it. Its last bit can differ from that of `time`, and exports match this. */
  get brainTime(): number {
    return this.steps * (1 / this.scene.stepsPerSecond) + this.drift;
  }

  get groupRows(): readonly GroupRows[] {
    return this.population.groupRows;
  }

  /** Gives rows to the agents that were added, and takes them from those that were removed. A step does this first. */
  applyChanges(): void {
    this.population.applyChanges();
    this.ownPaths.applyChanges();
  }

  /** Sets out what the coming step's thinks read. Doing so early, or twice, changes nothing. */
  prepare(): void {
    this.applyChanges();
    this.input.applyDue(this.steps, this);
    this.level.applyChanges();
    this.routes.survey();
    if (this.overheard.size > 0) postOverheard(this);
    if (this.hasNotices) {
      postNotices(this);
      prepareAvoider(this.avoider, this.tables);
    }
    const { groups, scene } = this.tables;
    scene.step[0] = this.steps;
    scene.time[0] = this.brainTime;
    this.fields.followTargets();
    for (let group = 0; group < this.groups.length; group++)
      groups.sinceThink[group] = stepsSinceThink(this.steps, this.strideOf(group)) * scene.dt[0]!;
  }

  /** Whether an agent thinks in the coming step. */
  isToThink(row: number): boolean {
    const { group, serial } = this.tables.agents;
    return isTurnOf(serial[row]!, this.steps, this.strideOf(group[row]!));
  }

  /** Lists in a group's `turns` those who think in the coming step, and gives their number. Undefined means all, row by row. */
  listTurns({ binding, turns, first, end }: RunningGroup): number | undefined {
    const { agents, groups } = this.tables;
    const stride = this.strideOf(binding.group);
    if (stride === 1 && binding.searches.length === 0) return undefined;
    const count = listTurns(turns, agents, first, end, this.steps, stride);
    orderTurns(turns, agents, count, stride, groups.radius[binding.group]!, this.periods[0], this.periods[1]);
    return count;
  }

  step(): void {
    this.stepInPlace();
    this.applyChanges();
  }

  /** A step after which each agent still has its row. Its births and deaths wait, as a game's own changes do. */
  stepInPlace(): void {
    const backend = this.think();
    backend.move();
    this.searches.agentsMoved();
    this.endStep(backend);
    this.life.endStep();
  }

  /** A step of any length in which the agents think, and something else has moved them. It too leaves rows in place. */
  steer(seconds: number): void {
    const { dt } = this.tables.scene;
    const usual = dt[0]!;
    this.applyChanges();
    // Whoever was in a crush at the last full step is in the game's hands now.
    this.tables.agents.jostled.fill(0);
    this.backends.javascript.settle();
    this.searches.agentsMoved();
    dt[0] = seconds;
    this.endStep(this.think());
    dt[0] = usual;
    this.drift += seconds - usual;
    this.life.endStep();
  }

  /** Writes memories of one agent. What is not wired to anything has none, and is passed over. */
  remember(agent: Handle, values: Readonly<Record<string, number>>): void {
    const group = this.population.groupOf(agent);
    this.population.withRow(agent, (row) => {
      const { memories, first } = this.groups[group]!;
      this.memoryEdits++;
      for (const [name, value] of Object.entries(values)) memories.get(name)?.fill(value, row - first, row - first + 1);
    });
  }

  /** Runs on with another plan from the next step. The change must not be one that needs a restart. */
  setPlan(plan: Running): void {
    const { scene } = plan;
    const before = this.plan;
    const { groups, targets } = tunableTables(scene);
    for (const [row, target] of scene.targets.entries()) {
      // Input may have moved it, and that holds until the target itself is edited.
      const earlier =
        target.id === before.scene.targets[row]?.id
          ? row
          : before.scene.targets.findIndex(({ id }) => id === target.id);
      if (!dequal(target, before.scene.targets[earlier])) continue;
      targets.x[row] = this.tables.targets.x[earlier]!;
      targets.y[row] = this.tables.targets.y[earlier]!;
    }
    const hasNewProgram = plan.brains.some(({ think }, group) => think !== before.brains[group]!.think);
    if (hasNewProgram || !dequal(scene.paths, before.scene.paths)) this.ownPaths.invalidate();
    this.plan = plan;
    Object.assign(this.tables, { groups, targets });
    this.level.followPlan(before.scene);
    this.fields.update(plan, this.level.scenery);
    this.bindGroups();
    const { gazeX, gazeY } = this.tables.agents;
    for (const { brain, first, end } of this.groups) {
      if (!gazes(brain)) for (const column of [gazeX, gazeY]) column.fill(0, first, end);
    }
  }

  private followRows(change: RowChange): void {
    const { groupRows } = this;
    this.groups = this.groups.map((running, group) => withRows(running, groupRows[group]!, change.groups[group]!));
    this.searches.followRows(groupRows);
    this.contacts.followRows(change);
    if (change.groups.some(({ removed }) => removed.length > 0)) this.ownPaths.dropOrphans();
  }

  /** Gives the back end that must finish the step. */
  private think(): Backend {
    this.prepare();
    const backend = this.backends.choose();
    backend.think();
    answerQuests(this, this.routes.router.nearest);
    return backend;
  }

  private endStep(backend: Backend): void {
    backend.turn();
    this.steps++;
    this.routes.serve();
    this.level.endStep();
  }

  private strideOf(group: number): number {
    return strideAt(this.steps, this.tables.groups.thinkEvery[group]!);
  }

  private bindGroups(): void {
    this.groups = this.groupRows.map((_, group) => bindGroup(this, group));
    this.hasNotices = this.groups.some(({ memories }) => givesNotices(memories));
    this.life.followPlan();
    this.contacts.takeSolidGroups();
  }
}
