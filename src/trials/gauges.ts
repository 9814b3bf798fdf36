// How each metric is read from a run.
import type { FullTrial, Metric } from '../graph/model/trials.ts';
import { shortest } from '../math/wrap.ts';
import { Body, Surfaces } from '../runtime/contacts/surfaces.ts';
import type { World } from '../runtime/world.ts';

export interface Watch {
  readonly world: World;
  readonly trial: FullTrial;
  /** The measured agents. */
  readonly rows: readonly number[];
  /** By row, when each reached the goal, or zero. */
  readonly arrivals: Float64Array;
}

export interface Gauge {
  /** Called after each step, with the agents that had not arrived before it. */
  note?(rows: readonly number[]): void;
  read(): number;
}

const STUCK_SECONDS = 2;
/** In radians a second: the turning that halves smoothness. */
const HALF_SMOOTH = Math.PI / 2;

function meanOf(rows: readonly number[], measure: (row: number) => number): number {
  return rows.reduce((total, row) => total + measure(row), 0) / rows.length;
}

function distanceTo({ tables: { agents }, wrap }: World, row: number, x: number, y: number): number {
  const across = shortest(x - agents.x[row]!, wrap?.[0] ?? 0);
  const down = shortest(y - agents.y[row]!, wrap?.[1] ?? 0);
  return Math.sqrt(across * across + down * down);
}

/** Keeps a number for each agent, which `next` changes at each step. */
function eachAgent(
  { rows, arrivals }: Watch,
  next: (row: number, kept: number) => number,
  { start = 0, finish = (kept: number, _row: number): number => kept } = {},
): Gauge {
  const kept = new Float64Array(arrivals.length).fill(start);
  return {
    note(active) {
      for (const row of active) kept[row] = next(row, kept[row]!);
    },
    read: () => meanOf(rows, (row) => finish(kept[row]!, row)),
  };
}

function overTime(measure: (rows: readonly number[]) => number): Gauge {
  let [total, steps] = [0, 0];
  return {
    note(rows) {
      total += measure(rows);
      steps++;
    },
    read: () => total / steps,
  };
}

function perSecond({ arrivals, world }: Watch, total: number, row: number): number {
  return total / (arrivals[row] || world.time);
}

function smoothness(watch: Watch): Gauge {
  const { headingX, headingY, velocityX, velocityY } = watch.world.tables.agents;
  // One that starts at rest has no heading to turn from.
  const moving = (heading: number, row: number): number => (velocityX[row] || velocityY[row] ? heading : 0);
  const [lastX, lastY] = [headingX.map(moving), headingY.map(moving)];
  const turned = (row: number, total: number): number => {
    const [x, y] = [headingX[row]!, headingY[row]!];
    const angle = Math.atan2(Math.abs(lastX[row]! * y - lastY[row]! * x), lastX[row]! * x + lastY[row]! * y + 0);
    lastX[row] = x;
    lastY[row] = y;
    return total + angle;
  };
  return eachAgent(watch, turned, { finish: (total, row) => 1 / (1 + perSecond(watch, total, row) / HALF_SMOOTH) });
}

function clearance(watch: Watch): Gauge {
  const { tables, wrap, scene } = watch.world;
  const [surfaces, body] = [new Surfaces(tables, wrap), new Body()];
  const narrowest = (row: number, before: number): number => {
    body.x = tables.agents.x[row]!;
    body.y = tables.agents.y[row]!;
    body.radius = tables.groups.radius[tables.agents.group[row]!]!;
    const count = surfaces.search.find(body.x, body.y, before + body.radius);
    let least = before;
    for (let index = 0; index < count; index++)
      least = Math.min(least, surfaces.measure(surfaces.search.found[index]!, body));
    return Math.max(0, least);
  };
  return eachAgent(watch, narrowest, { start: Math.max(...scene.size) });
}

function stuck(watch: Watch): Gauge {
  const { world } = watch;
  const { agents, groups } = world.tables;
  const [spotX, spotY, since] = [agents.x.slice(), agents.y.slice(), new Float64Array(agents.x.length)];
  return eachAgent(watch, (row, wasStuck) => {
    if (distanceTo(world, row, spotX[row]!, spotY[row]!) > 2 * groups.radius[agents.group[row]!]!)
      [spotX[row], spotY[row], since[row]] = [agents.x[row]!, agents.y[row]!, world.time];
    return world.time - since[row]! >= STUCK_SECONDS ? 1 : wasStuck;
  });
}

/** In a scene that wraps, a flock may lie across the edge. Its place round the circle then says where to measure from. */
function middleOf(rows: readonly number[], places: Float64Array, period: number): number {
  const turn = (2 * Math.PI) / period;
  const around = (wave: (angle: number) => number): number => meanOf(rows, (row) => wave(places[row]! * turn));
  const from = period === 0 ? 0 : Math.atan2(around(Math.sin), around(Math.cos)) / turn;
  return from + meanOf(rows, (row) => shortest(places[row]! - from, period));
}

export const GAUGES: Record<Metric, (watch: Watch) => Gauge> = {
  reached: ({ rows, arrivals }) => ({ read: () => meanOf(rows, (row) => Number(arrivals[row]! > 0)) }),
  timeToGoal: ({ rows, arrivals, trial }) => ({ read: () => meanOf(rows, (row) => arrivals[row] || trial.seconds) }),
  contacts: (watch) => eachAgent(watch, (row) => watch.world.tables.agents.contacts[row]!),
  pathLength(watch) {
    const { startX, startY } = watch.world.tables.agents;
    return eachAgent(watch, (row, total) => total + distanceTo(watch.world, row, startX[row]!, startY[row]!));
  },
  smoothness,
  clearance,
  stuck,
  order({ world }) {
    const { headingX, headingY } = world.tables.agents;
    return overTime((rows) =>
      Math.hypot(
        meanOf(rows, (row) => headingX[row]!),
        meanOf(rows, (row) => headingY[row]!),
      ),
    );
  },
  spread: ({ world }) =>
    overTime((rows) => {
      const x = middleOf(rows, world.tables.agents.x, world.wrap?.[0] ?? 0);
      const y = middleOf(rows, world.tables.agents.y, world.wrap?.[1] ?? 0);
      return meanOf(rows, (row) => distanceTo(world, row, x, y));
    }),
  leaderDistance(watch) {
    const { world, trial } = watch;
    const { first } = world.groupRows.find(({ id }) => id === trial.leader)!;
    const { x, y } = world.tables.agents;
    const added = (row: number, total: number): number =>
      total + distanceTo(world, row, x[first]!, y[first]!) / world.scene.stepsPerSecond;
    const followers = watch.rows.length > 1 ? watch.rows.filter((row) => row !== first) : watch.rows;
    return eachAgent({ ...watch, rows: followers }, added, { finish: (total, row) => perSecond(watch, total, row) });
  },
};
