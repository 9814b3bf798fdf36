// A group's brain, bound to the tables, memories and searches that it runs on.

import { TRIP_PARTS, type TripPart } from '../expr/state/trip.ts';
import { Turns } from '../kernels/search/turns.ts';
import { grown } from '../kernels/subset.ts';
import { type PlannedQuest, questsOf, tripMemories } from '../plan/node-memories.ts';
import type { BrainPlan } from '../plan/plan.ts';
import { type Binding, type Routine, routineOf } from './backends/routine.ts';
import { overheardIn } from './notices.ts';
import type { GroupRows } from './population/population.ts';
import { type GroupChange, RowChange } from './population/row-change.ts';
import type { World } from './world.ts';

export interface RunningGroup extends GroupRows {
  readonly brain: BrainPlan;
  readonly think: Routine;
  readonly binding: Binding;
  readonly turns: Turns;
  /** By name. Each has a value for each of the group's agents. */
  readonly memories: ReadonlyMap<string, Float64Array>;
  /** For each node that takes trips. */
  readonly trips: readonly TripColumns[];
  readonly quests: readonly PlannedQuest[];
}

export type TripColumns = Readonly<Record<TripPart, Float64Array>>;

function tripColumns(brain: BrainPlan, memories: RunningGroup['memories']): TripColumns[] {
  return tripMemories(brain).map(
    (names) => Object.fromEntries(TRIP_PARTS.map((part) => [part, memories.get(names[part])])) as TripColumns,
  );
}

/** From the new id to the old, for each node that stands where it stood in the list, with only another id. */
function formerIds({ nodes: before }: BrainPlan, { nodes: after }: BrainPlan): Map<string, string> {
  const former = new Map<string, string>();
  if (before.length !== after.length) return former;
  const idsBefore = new Set(before.map(({ id }) => id));
  const idsAfter = new Set(after.map(({ id }) => id));
  for (const [index, { id, type }] of after.entries()) {
    const earlier = before[index]!;
    const isRenamed = earlier.type === type && !idsBefore.has(id) && !idsAfter.has(earlier.id);
    if (isRenamed) former.set(id, earlier.id);
  }
  return former;
}

/** With the world's present plan. A node that was already running keeps its memory, under a new id too. */
export function bindGroup(world: World, group: number): RunningGroup {
  const { plan, groups, groupRows, tables, searches, answers, routes, avoider } = world;
  const [brain, rows, running] = [plan.brains[group]!, groupRows[group]!, groups[group]];
  const former = formerIds(running?.brain ?? brain, brain);
  const kept = (name: string): Float64Array | undefined =>
    running?.memories.get(name.replace(/^[^.]+/, (id) => former.get(id) ?? id));
  const memories = new Map(
    brain.think.memories.map((name) => [name, kept(name) ?? new Float64Array(rows.end - rows.first)]),
  );
  const binding: Binding = {
    tables,
    group,
    firstRow: rows.first,
    constants: brain.constants,
    memories: [...memories.values()],
    overheard: brain.think.overheard.map((memory) => overheardIn(world, memory)),
    searches: brain.think.sources.map((source) => searches.of(source, rows.id)),
    barriers: routes.atlas.barriers,
    avoider,
    game: answers,
  };
  const turns = running?.turns ?? new Turns();
  return {
    ...rows,
    brain,
    think: routineOf(brain.think),
    binding,
    turns,
    memories,
    trips: tripColumns(brain, memories),
    quests: questsOf(brain),
  };
}

/** Scratch space for `keepOrder`, which must not allocate at each birth. No call reads what another left, so worlds share it. */
let placesAfter: Int32Array = new Int32Array(0);

/** Renumbers a group's order of thinking, which spares a sort at each birth or death. Newcomers go last until the next sort. */
function keepOrder(turns: Turns, moves: RowChange, { first, end }: GroupRows): void {
  if (turns.pause <= 0) return;
  placesAfter = grown(placesAfter, turns.count);
  moves.listRowsAfter(placesAfter);
  const due = grown(turns.due, end - first);
  let count = 0;
  for (let turn = 0; turn < turns.count; turn++) {
    const place = placesAfter[due[turn]! - turns.first]!;
    if (place >= 0) due[count++] = first + place;
  }
  for (; count < end - first; count++) due[count] = first + count;
  Object.assign(turns, { due, first, count });
}

/** The group after agents have come or gone. Each memory stays with its agent. */
export function withRows(running: RunningGroup, rows: GroupRows, change: GroupChange): RunningGroup {
  if (rows.first === running.first && change.added + change.removed.length === 0) return running;
  const moves = new RowChange([change]);
  const memories = new Map([...running.memories].map(([name, column]) => [name, moves.applyTo(column)]));
  const binding = { ...running.binding, firstRow: rows.first, memories: [...memories.values()] };
  keepOrder(running.turns, moves, rows);
  return { ...running, ...rows, binding, memories, trips: tripColumns(running.brain, memories) };
}
