// How each metric is read from a run.
import type { FullTrial, Metric } from '../graph/model/trials.ts';
import { shortest } from '../kernels/arithmetic.ts';
import { Body, findSurfaces, gapTo, Surfaces, takeSurfaces } from '../kernels/contacts/surfaces.ts';
import { addPoints, aim, clearPoints, findPoints, PointSearch } from '../kernels/search/point-search.ts';
import { isInState } from '../runtime/states.ts';
import type { World } from '../runtime/world.ts';

/** An agent of a trial. What is known of it stays when it arrives, or leaves the world. */
export interface MeasuredAgent {
  /** Its place among the measured agents. */
  readonly index: number;
  /** Its row as of the last step. */
  row: number;
  /** When it reached the goal, or zero. */
  arrival: number;
}

interface MeasuredRun {
  readonly world: World;
  readonly trial: FullTrial;
  readonly measured: readonly MeasuredAgent[];
}

interface Gauge {
  /** Called after each step, with the agents that had not arrived before it. */
  note?(active: readonly MeasuredAgent[]): void;
  read(): number;
}

const STUCK_SECONDS = 2;
/** In radians a second: the turning that halves smoothness. */
const HALF_SMOOTH = Math.PI / 2;

function meanOf(agents: readonly MeasuredAgent[], measure: (agent: MeasuredAgent) => number): number {
  return agents.reduce((total, agent) => total + measure(agent), 0) / agents.length;
}

function distanceTo({ tables: { agents }, wrap }: World, row: number, x: number, y: number): number {
  const across = shortest(x - agents.x[row]!, wrap?.[0] ?? 0);
  const down = shortest(y - agents.y[row]!, wrap?.[1] ?? 0);
  return Math.sqrt(across * across + down * down);
}

/** Keeps a number for each agent, which `next` changes at each step. */
function eachAgent(
  { measured }: MeasuredRun,
  next: (agent: MeasuredAgent, kept: number) => number,
  { start = 0, finish = (kept: number, _agent: MeasuredAgent): number => kept, counted = measured } = {},
): Gauge {
  const kept = new Float64Array(measured.length).fill(start);
  return {
    note(active) {
      for (const agent of active) kept[agent.index] = next(agent, kept[agent.index]!);
    },
    read: () => meanOf(counted, (agent) => finish(kept[agent.index]!, agent)),
  };
}

function overTime(measure: (active: readonly MeasuredAgent[]) => number): Gauge {
  let [total, steps] = [0, 0];
  return {
    note(active) {
      if (active.length === 0) return;
      total += measure(active);
      steps++;
    },
    read: () => total / steps,
  };
}

function perSecond({ world }: MeasuredRun, total: number, { arrival }: MeasuredAgent): number {
  return total / (arrival || world.time);
}

function smoothness(run: MeasuredRun): Gauge {
  const { agents } = run.world.tables;
  // One that starts at rest has no heading to turn from.
  const atStart = (heading: Float64Array): number[] =>
    run.measured.map(({ row }) => (agents.velocityX[row] || agents.velocityY[row] ? heading[row]! : 0));
  const [lastX, lastY] = [atStart(agents.headingX), atStart(agents.headingY)];
  const turned = ({ index, row }: MeasuredAgent, total: number): number => {
    const [x, y] = [agents.headingX[row]!, agents.headingY[row]!];
    const cross = lastX[index]! * y - lastY[index]! * x;
    const dot = lastX[index]! * x + lastY[index]! * y + 0;
    lastX[index] = x;
    lastY[index] = y;
    return total + Math.atan2(Math.abs(cross), dot);
  };
  return eachAgent(run, turned, { finish: (total, agent) => 1 / (1 + perSecond(run, total, agent) / HALF_SMOOTH) });
}

function clearance(run: MeasuredRun): Gauge {
  const { tables, periods, scene } = run.world;
  const [surfaces, body] = [new Surfaces(), new Body()];
  takeSurfaces(surfaces, tables, ...periods);
  const narrowest = ({ row }: MeasuredAgent, before: number): number => {
    body.x = tables.agents.x[row]!;
    body.y = tables.agents.y[row]!;
    body.radius = tables.groups.radius[tables.agents.group[row]!]!;
    const count = findSurfaces(surfaces, body, before + body.radius);
    let least = before;
    for (let index = 0; index < count; index++)
      least = Math.min(least, gapTo(surfaces, surfaces.search.found[index]!, body, 0));
    return Math.max(0, least);
  };
  return eachAgent(run, narrowest, { start: Math.max(...scene.size) });
}

function stuck(run: MeasuredRun): Gauge {
  const { world } = run;
  const { agents, groups } = world.tables;
  const spotOf = ({ row }: MeasuredAgent) => ({ x: agents.x[row]!, y: agents.y[row]!, since: world.time });
  const spots = run.measured.map(spotOf);
  return eachAgent(run, (agent, wasStuck) => {
    const { index, row } = agent;
    const { x, y } = spots[index]!;
    if (distanceTo(world, row, x, y) > 2 * groups.radius[agents.group[row]!]!) spots[index] = spotOf(agent);
    return world.time - spots[index]!.since >= STUCK_SECONDS ? 1 : wasStuck;
  });
}

/** In a scene that wraps, a flock may lie across the edge. Its place round the circle then says where to measure from. */
function middleOf(flock: readonly MeasuredAgent[], places: Float64Array, period: number): number {
  const turn = (2 * Math.PI) / period;
  const around = (wave: (angle: number) => number): number => meanOf(flock, ({ row }) => wave(places[row]! * turn));
  const from = period === 0 ? 0 : Math.atan2(around(Math.sin), around(Math.cos)) / turn;
  return from + meanOf(flock, ({ row }) => shortest(places[row]! - from, period));
}

/** The leader is the eldest of its group. */
function leaderDistance(run: MeasuredRun): Gauge {
  const { world, trial, measured } = run;
  const { agents } = world.tables;
  const group = world.groupIndexes.get(trial.leader!)!;
  const added = ({ row }: MeasuredAgent, total: number): number => {
    const { first, end } = world.groupRows[group]!;
    const distance = first < end ? distanceTo(world, row, agents.x[first]!, agents.y[first]!) : 0;
    return total + distance / world.scene.stepsPerSecond;
  };
  const followers =
    measured.length > 1 ? measured.filter(({ row }) => row !== world.groupRows[group]!.first) : measured;
  return eachAgent(run, added, { counted: followers, finish: (total, agent) => perSecond(run, total, agent) });
}

/** Gives a function that says how deep an agent is in any other, as a share of their two radii. Call it anew after a step. */
function depthsIn(world: World, search: PointSearch): (row: number) => number {
  const { agents, groups } = world.tables;
  const radiusOf = (row: number): number => groups.radius[agents.group[row]!]!;
  const largest = Math.max(...groups.radius);
  clearPoints(search, ...world.periods);
  addPoints(search, 0, agents.x.length);
  return (row) => {
    aim(search.query, agents.x[row]!, agents.y[row]!, radiusOf(row) + largest);
    const count = findPoints(search, agents.x, agents.y);
    let deepest = 0;
    for (const other of search.found.subarray(0, count)) {
      const distance = distanceTo(world, row, agents.x[other]!, agents.y[other]!);
      if (other !== row) deepest = Math.max(deepest, 1 - distance / (radiusOf(row) + radiusOf(other)));
    }
    return deepest;
  };
}

/** A scatter may put agents on top of one another, so each counts from when it is first clear, or else as it ends. */
function overlap({ world, measured }: MeasuredRun): Gauge {
  const search = new PointSearch();
  const depthAtStart = depthsIn(world, search);
  const hasBeenClear = measured.map(({ row }) => depthAtStart(row) === 0);
  const deepest = new Float64Array(measured.length);
  return {
    note(active) {
      const depthOf = depthsIn(world, search);
      for (const { index, row } of active) {
        const depth = depthOf(row);
        deepest[index] = hasBeenClear[index] ? Math.max(deepest[index]!, depth) : depth;
        hasBeenClear[index] ||= depth === 0;
      }
    },
    read: () => deepest.reduce((worst, depth) => Math.max(worst, depth), 0),
  };
}

function isInTrialState({ world, trial }: MeasuredRun, { row }: MeasuredAgent): boolean {
  const group = world.groups[world.tables.agents.group[row]!]!;
  return isInState(group, row - group.first, trial.state!);
}

/** A step is spent in the state that the agent was in when it began. */
function timeInState(run: MeasuredRun): Gauge {
  const wasIn = run.measured.map((agent) => isInTrialState(run, agent));
  return eachAgent(run, (agent, seconds) => {
    const spent = Number(wasIn[agent.index]) / run.world.scene.stepsPerSecond;
    wasIn[agent.index] = isInTrialState(run, agent);
    return seconds + spent;
  });
}

export const GAUGES: Record<Metric, (run: MeasuredRun) => Gauge> = {
  reached: ({ measured }) => ({ read: () => meanOf(measured, ({ arrival }) => Number(arrival > 0)) }),
  timeToGoal: ({ measured, trial }) => ({ read: () => meanOf(measured, ({ arrival }) => arrival || trial.seconds) }),
  contacts: (run) => eachAgent(run, ({ row }) => run.world.tables.agents.contacts[row]!),
  pathLength(run) {
    const { world } = run;
    const { agents } = world.tables;
    return eachAgent(run, ({ row }, total) => total + distanceTo(world, row, agents.startX[row]!, agents.startY[row]!));
  },
  smoothness,
  clearance,
  stuck,
  order: ({ world }) =>
    overTime((active) => {
      const { headingX, headingY } = world.tables.agents;
      return Math.hypot(
        meanOf(active, ({ row }) => headingX[row]!),
        meanOf(active, ({ row }) => headingY[row]!),
      );
    }),
  spread: ({ world }) =>
    overTime((active) => {
      const x = middleOf(active, world.tables.agents.x, world.wrap?.[0] ?? 0);
      const y = middleOf(active, world.tables.agents.y, world.wrap?.[1] ?? 0);
      return meanOf(active, ({ row }) => distanceTo(world, row, x, y));
    }),
  leaderDistance,
  overlap,
  reachedState: (run) => eachAgent(run, (agent, hasReached) => hasReached || Number(isInTrialState(run, agent))),
  timeInState,
};
