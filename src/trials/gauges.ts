// How each metric is read from a run.
import type { FullTrial, Metric } from '../graph/model/trials.ts';
import { divide, shortest } from '../kernels/arithmetic.ts';
import { Body, findSurfaces, gapTo, Surfaces, takeSurfaces } from '../kernels/contacts/surfaces.ts';
import { addPoints, aim, clearPoints, findPoints, PointSearch } from '../kernels/search/point-search.ts';
import { isInState } from '../runtime/states.ts';
import type { World } from '../runtime/world.ts';
import { isPlaceable } from '../scene/spawning.ts';
import type { MeasuredAgent } from './measured-agents.ts';

interface MeasuredRun {
  readonly world: World;
  readonly trial: FullTrial;
  /** It grows as agents come. */
  readonly measured: readonly MeasuredAgent[];
}

interface Gauge {
  /** Called with the agents that are there at the start, and then with each step's newcomers. */
  meet?(newcomers: readonly MeasuredAgent[]): void;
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

function distanceTo({ tables: { agents }, periods }: World, row: number, x: number, y: number): number {
  const across = shortest(x - agents.x[row]!, periods[0]);
  const down = shortest(y - agents.y[row]!, periods[1]);
  return Math.sqrt(across * across + down * down);
}

interface Keeping {
  readonly start?: number;
  /** Called as each agent comes. */
  onMeeting?(agent: MeasuredAgent): void;
  finish?(kept: number, agent: MeasuredAgent): number;
  isCounted?(agent: MeasuredAgent): boolean;
}

/** Keeps a number for each agent, which `next` changes at each step. */
function eachAgent(
  { measured }: MeasuredRun,
  next: (agent: MeasuredAgent, kept: number) => number,
  { start = 0, onMeeting, finish = (kept) => kept, isCounted = () => true }: Keeping = {},
): Gauge {
  const kept: number[] = [];
  return {
    meet(newcomers) {
      for (const agent of newcomers) {
        kept[agent.index] = start;
        onMeeting?.(agent);
      }
    },
    note(active) {
      for (const agent of active) kept[agent.index] = next(agent, kept[agent.index]!);
    },
    read: () => meanOf(measured.filter(isCounted), (agent) => finish(kept[agent.index]!, agent)),
  };
}

/** For a metric that is known once the run is over. */
function atTheEnd(measure: (agent: MeasuredAgent, trial: FullTrial) => number): (run: MeasuredRun) => Gauge {
  return ({ measured, trial }) => ({ read: () => meanOf(measured, (agent) => measure(agent, trial)) });
}

/** From birth, over the agents to whom it happens. In a run where it happens to none, it is the trial's whole time. */
function timeUntil(timeOf: (agent: MeasuredAgent) => number | undefined): (run: MeasuredRun) => Gauge {
  return ({ measured, trial }) => ({
    read() {
      const some = measured.filter((agent) => timeOf(agent) !== undefined);
      return some.length > 0 ? meanOf(some, (agent) => timeOf(agent)! - agent.birth) : trial.seconds;
    },
  });
}

function overTime(measure: (active: readonly MeasuredAgent[]) => number): Gauge {
  let [total, steps] = [0, 0];
  return {
    note(active) {
      if (active.length === 0) return;
      total += measure(active);
      steps++;
    },
    read: () => divide(total, steps),
  };
}

function perSecond({ world }: MeasuredRun, total: number, { birth, arrival, departure }: MeasuredAgent): number {
  return divide(total, (arrival || (departure?.time ?? world.time)) - birth);
}

function smoothness(run: MeasuredRun): Gauge {
  const { agents } = run.world.tables;
  const [lastX, lastY]: [number[], number[]] = [[], []];
  const onMeeting = ({ index, row }: MeasuredAgent): void => {
    // One that starts at rest has no heading to turn from.
    const isMoving = agents.velocityX[row] || agents.velocityY[row];
    lastX[index] = isMoving ? agents.headingX[row]! : 0;
    lastY[index] = isMoving ? agents.headingY[row]! : 0;
  };
  const turned = ({ index, row }: MeasuredAgent, total: number): number => {
    const [x, y] = [agents.headingX[row]!, agents.headingY[row]!];
    const cross = lastX[index]! * y - lastY[index]! * x;
    const dot = lastX[index]! * x + lastY[index]! * y + 0;
    lastX[index] = x;
    lastY[index] = y;
    return total + Math.atan2(Math.abs(cross), dot);
  };
  return eachAgent(run, turned, {
    onMeeting,
    finish: (total, agent) => 1 / (1 + perSecond(run, total, agent) / HALF_SMOOTH),
  });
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
  const spots: { x: number; y: number; since: number }[] = [];
  const noteSpot = ({ index, row }: MeasuredAgent): void => {
    spots[index] = { x: agents.x[row]!, y: agents.y[row]!, since: world.time };
  };
  const hasBeenStuck = (agent: MeasuredAgent, wasStuck: number): number => {
    const { index, row } = agent;
    const { x, y } = spots[index]!;
    if (distanceTo(world, row, x, y) > 2 * groups.radius[agents.group[row]!]!) noteSpot(agent);
    return world.time - spots[index]!.since >= STUCK_SECONDS ? 1 : wasStuck;
  };
  return eachAgent(run, hasBeenStuck, { onMeeting: noteSpot });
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
  const isFollower = ({ id }: MeasuredAgent): boolean => measured.length === 1 || id.group !== group || id.serial > 0;
  return eachAgent(run, added, { isCounted: isFollower, finish: (total, agent) => perSecond(run, total, agent) });
}

/** Gives a function that says how deep an agent is in any other, as a share of their two radii. Call it anew after a step. */
function depthsIn(world: World, search: PointSearch): (row: number) => number {
  const { agents, groups } = world.tables;
  const radiusOf = (row: number): number => groups.radius[agents.group[row]!]!;
  const largest = Math.max(...groups.radius);
  clearPoints(search, ...world.periods);
  for (const [index, { first, end }] of world.groupRows.entries()) {
    const group = world.scene.groups[index]!;
    // Walking onto food or into a hole is no fault.
    if (group.solid || !isPlaceable(group)) addPoints(search, first, end);
  }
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
function overlap({ world }: MeasuredRun): Gauge {
  const search = new PointSearch();
  const hasBeenClear: boolean[] = [];
  const deepest: number[] = [];
  return {
    meet(newcomers) {
      const depthOf = depthsIn(world, search);
      for (const { index, row } of newcomers) [hasBeenClear[index], deepest[index]] = [depthOf(row) === 0, 0];
    },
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
  const wasIn: boolean[] = [];
  const noteState = (agent: MeasuredAgent): void => {
    wasIn[agent.index] = isInTrialState(run, agent);
  };
  const added = (agent: MeasuredAgent, seconds: number): number => {
    const spent = Number(wasIn[agent.index]) / run.world.scene.stepsPerSecond;
    noteState(agent);
    return seconds + spent;
  };
  return eachAgent(run, added, { onMeeting: noteState });
}

export const GAUGES: Record<Metric, (run: MeasuredRun) => Gauge> = {
  left: atTheEnd(({ departure }) => Number(departure?.type === 'left')),
  caught: atTheEnd(({ departure }) => Number(departure?.type === 'caught')),
  remaining: atTheEnd(({ departure }) => Number(!departure)),
  caughtSomething: atTheEnd(({ catches }) => Number(catches > 0)),
  catches: atTheEnd(({ catches }) => catches),
  timeToLeave: timeUntil(({ departure }) => (departure?.type === 'left' ? departure.time : undefined)),
  timeToBeCaught: timeUntil(({ departure }) => (departure?.type === 'caught' ? departure.time : undefined)),
  timeToCatch: timeUntil(({ firstCatch }) => firstCatch),
  reached: atTheEnd(({ arrival }) => Number(arrival > 0)),
  timeToGoal: atTheEnd(({ arrival, birth }, { seconds }) => Math.max(0, (arrival || seconds) - birth)),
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
      const x = middleOf(active, world.tables.agents.x, world.periods[0]);
      const y = middleOf(active, world.tables.agents.y, world.periods[1]);
      return meanOf(active, ({ row }) => distanceTo(world, row, x, y));
    }),
  leaderDistance,
  overlap,
  reachedState: (run) => eachAgent(run, (agent, hasReached) => hasReached || Number(isInTrialState(run, agent))),
  timeInState,
};
