// An agent's own targets and parameters, which live in its memories.
import { ownMemory } from '../../expr/state/own-places.ts';
import type { Vector } from '../../math/vector.ts';
import type { Parameter } from '../../plan/plan.ts';
import { own } from '../../values/json.ts';
import type { World } from '../world.ts';

/** With null, it goes by the shared target. */
export function targetMemories(id: string, position: Vector | null): Record<string, number> {
  const [x, y] = position ?? [0, 0];
  const memory = (part: 'isOwn' | 'x' | 'y'): string => ownMemory('target', id, part);
  return { [memory('isOwn')]: Number(position !== null), [memory('x')]: x, [memory('y')]: y };
}

/** With no parts, it goes by the brain's value. */
export function parameterMemories(parameter: Parameter, parts: readonly number[]): Record<string, number> {
  return {
    ...Object.fromEntries(parameter.own.map((memory, part) => [memory, parts[part] ?? 0])),
    [parameter.hasOwn]: Number(parts.length > 0),
  };
}

/** Gives the agents that the scene lists what it says is their own. */
export function giveOwnValues(world: World): void {
  for (const [group, { agents }] of world.scene.groups.entries()) {
    const { brain, first } = world.groups[group]!;
    for (const [serial, { targets, paths, parameters }] of agents.entries()) {
      if (!targets && !paths && !parameters) continue;
      const agent = world.population.handleAt(first + serial);
      for (const [id, position] of Object.entries(targets ?? {})) world.remember(agent, targetMemories(id, position));
      for (const [id, points] of Object.entries(paths ?? {})) world.ownPaths.set(agent, id, points);
      for (const parameter of brain.parameters) {
        const parts = [own(parameters, parameter.name) ?? []].flat();
        if (parts.length === parameter.own.length) world.remember(agent, parameterMemories(parameter, parts));
      }
    }
  }
}
