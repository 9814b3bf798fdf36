// The same scene on many seeds: a fan of trails for a few agents, or a heat map for a crowd.

import { planChecked } from '../../compiler/plan-project.ts';
import type { Project } from '../../graph/model/project.ts';
import type { Vector } from '../../math/vector.ts';
import { placeObstacles } from '../../runtime/placing/place-obstacles.ts';
import { totalOf } from '../../runtime/population/life.ts';
import type { AgentId } from '../../runtime/population/population.ts';
import { Roster } from '../../runtime/population/roster.ts';
import { World } from '../../runtime/world.ts';
import { fullScene } from '../../scene/defaults.ts';
import { bornWithin } from '../../scene/spawning.ts';
import { counted } from '../../values/wording.ts';
import { POSE_SIZE, writePose } from '../poses.ts';
import { Progress } from '../progress.ts';
import type { Frames, Outcome } from '../trail.ts';
import { trailPlan } from '../trail-plan.ts';
import type { Study } from './study.ts';

const SEEDS = 50;
const MOST_AGENTS_IN_FAN = 12;
const FAN_FRAMES = 400;
/** Along the scene's longer side. */
const HEAT_CELLS = 120;

/** How often an agent was in each cell of the scene, row after row. */
export interface Heat {
  readonly columns: number;
  readonly rows: number;
  readonly cell: number;
  readonly visits: Float32Array;
}

export interface ManySeeds {
  /** The group whose agents are drawn. */
  readonly group: number;
  readonly outcomes: readonly Outcome[];
  readonly fan: readonly Frames[];
  readonly heat?: Heat;
}

/** Scattered obstacles stay where this seed puts them, or the other seeds' trails would run through those on show. */
function withFixedObstacles(project: Project): Project {
  const { x, y, radius } = placeObstacles(fullScene(project));
  const obstacles = Array.from(radius, (size, row) => ({ position: [x[row]!, y[row]!] as Vector, radius: size }));
  const { obstacleScatter: _, ...scene } = project.scene ?? {};
  return { ...project, scene: { ...scene, obstacles } };
}

function coldMap([width, height]: Vector): Heat {
  const cell = Math.max(width, height) / HEAT_CELLS;
  const [columns, rows] = [Math.ceil(width / cell), Math.ceil(height / cell)];
  return { columns, rows, cell, visits: new Float32Array(columns * rows) };
}

function warm({ columns, rows, cell, visits }: Heat, world: World, progress: Progress): void {
  const { x, y, group } = world.tables.agents;
  for (let agent = 0; agent < x.length; agent++) {
    const [column, row] = [Math.floor(x[agent]! / cell), Math.floor(y[agent]! / cell)];
    const isInside = column >= 0 && column < columns && row >= 0 && row < rows;
    if (isInside && progress.isWatched[group[agent]!] && !progress.arrivalAt(agent)) visits[row * columns + column]!++;
  }
}

class FanRecorder {
  private readonly world: World;
  private readonly progress: Progress;
  private readonly roster: Roster;
  private readonly latest: Float32Array;
  private readonly poses: number[] = [];

  constructor(world: World, progress: Progress, agents: readonly AgentId[]) {
    this.world = world;
    this.progress = progress;
    this.roster = new Roster(world.population, agents);
    this.latest = new Float32Array(this.roster.agents.length * POSE_SIZE).fill(Number.NaN);
  }

  note(): void {
    const { world, progress, latest } = this;
    for (const [index, row] of this.roster.rows.entries()) {
      const isUnderWay = row >= 0 && (progress.arrivalAt(row) || world.steps) === world.steps;
      if (isUnderWay) writePose(world, row, latest, index * POSE_SIZE);
    }
    if (world.steps % Math.ceil(progress.lastStep / FAN_FRAMES) === 0 || progress.finished) this.poses.push(...latest);
  }

  frames(): Frames {
    const { roster, poses, latest, world } = this;
    return {
      poses: Float32Array.from(poses),
      agents: roster.agents.length,
      frames: poses.length / latest.length || 0,
      wrap: world.wrap,
    };
  }
}

/** From the project's own seed upwards. */
export function* manySeeds(project: Project, group: number): Study<ManySeeds> {
  const plan = trailPlan(project, group);
  const scene = fullScene(project);
  const fixed = planChecked(withFixedObstacles(project));
  const sizeOf = (index: number): number => bornWithin(scene.groups[index]!, plan.seconds);
  const watched = plan.groups.reduce((total, index) => total + sizeOf(index), 0);
  const heat = watched > MOST_AGENTS_IN_FAN ? coldMap(scene.size) : undefined;
  const inFan = (heat ? [] : plan.groups).flatMap((index) =>
    Array.from({ length: sizeOf(index) }, (_, serial) => ({ group: index, serial })),
  );
  const result = { group, outcomes: [] as Outcome[], fan: [] as Frames[], heat };
  const soFar = (): ManySeeds => result;
  for (let run = 0; run < SEEDS; run++) {
    const seed = Number.isSafeInteger(scene.seed + SEEDS) ? scene.seed + run : scene.seed - run;
    const world = new World({ ...fixed, scene: { ...fixed.scene, seed } });
    const progress = new Progress(world, plan);
    const fan = heat ? undefined : new FanRecorder(world, progress, inFan);
    fan?.note();
    while (!progress.finished) {
      world.step();
      progress.note();
      fan?.note();
      if (heat) warm(heat, world, progress);
      yield soFar;
    }
    result.outcomes.push(progress.outcome);
    if (fan) result.fan.push(fan.frames());
  }
  return result;
}

export function describeSeeds({ outcomes, fan }: ManySeeds): string {
  if (outcomes.length < SEEDS) return `${outcomes.length} of ${SEEDS} seeds run…`;
  const isAlike =
    fan.length > 0 && fan.every(({ poses }) => poses.every((value, at) => Object.is(value, fan[0]!.poses[at])));
  if (isAlike) return `All ${SEEDS} seeds run alike: nothing here is random`;
  const { left, caught } = totalOf(outcomes.map(({ tally }) => tally));
  const agents = outcomes.reduce((total, outcome) => total + outcome.agents, 0);
  const percent = (count: number): string => `${Math.round((100 * count) / agents)}%`;
  if (left + caught > 0) return `${counted(SEEDS, 'seed')}: ${percent(left)} left, ${percent(caught)} caught`;
  const touched = `${outcomes.filter(({ contacts }) => contacts > 0).length} with a contact`;
  const reached = outcomes.filter((outcome) => outcome.reached === outcome.agents).length;
  return `${counted(SEEDS, 'seed')}: ${outcomes[0]?.reached === undefined ? '' : `${reached} reached, `}${touched}`;
}
