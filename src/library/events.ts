// What has happened to agents in a step, for a game's listeners.
import type { Vector } from '../math/vector.ts';
import type { Handle } from '../runtime/population/population.ts';
import { hasJustEntered, stateName } from '../runtime/states.ts';
import type { World } from '../runtime/world.ts';

export interface AgentEvent {
  /** Later releases may add more. */
  readonly type: 'entered' | 'spawned' | 'left' | 'caught';
  readonly agent: Handle;
  readonly group: string;
  readonly position: Vector;
  /** The state that it has entered. */
  readonly state?: string;
  /** The agent that has caught it. */
  readonly other?: Handle;
}

function entriesOf(world: World): AgentEvent[] {
  const { x, y } = world.tables.agents;
  const events: AgentEvent[] = [];
  for (const group of world.groups) {
    const { outermost } = group.brain;
    for (let row = group.first; outermost && row < group.end; row++) {
      if (!hasJustEntered(world, group, outermost, row - group.first)) continue;
      const [agent, state] = [world.population.handleAt(row), stateName(group, row - group.first)];
      events.push({ type: 'entered', agent, group: group.id, position: [x[row]!, y[row]!], state });
    }
  }
  return events;
}

/** Those of the step that has just ended, before any row has moved: states entered, then who has gone, then who has come. */
export function eventsOf(world: World): AgentEvent[] {
  const { population, groups, life } = world;
  const comingsAndGoings = life.events.map(
    ({ type, agent, position, catcher }): AgentEvent => ({
      type,
      agent: population.handleOf(agent),
      group: groups[agent.group]!.id,
      position: [...position],
      ...(catcher && { other: population.handleOf(catcher) }),
    }),
  );
  return entriesOf(world).concat(comingsAndGoings);
}
