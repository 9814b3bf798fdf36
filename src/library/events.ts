// What has happened to agents in a step, for a game's listeners.
import type { Vector } from '../math/vector.ts';
import type { Handle } from '../runtime/population/population.ts';
import { hasJustEntered, stateName } from '../runtime/states.ts';
import type { World } from '../runtime/world.ts';

export interface AgentEvent {
  /** Later releases may add more. */
  readonly type: 'entered';
  readonly agent: Handle;
  readonly group: string;
  readonly position: Vector;
  /** The state that it has entered. */
  readonly state?: string;
}

/** Those of the step that has just ended, in the order of the agents. */
export function eventsOf(world: World): AgentEvent[] {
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
