// Reads a node's outputs, whatever their types, by leading them to a Signal.
import { AgentObserver } from '../../src/replay/observers/agent-observer.ts';
import { at, from, named, projectOf, worldOf } from '../support.ts';

/** For each step, the value of one output for the first agent. */
export function valuesOf(port, nodes, steps = 1, us = { agents: [at([0, 0])] }, ...more) {
  const project = projectOf([], us, ...more);
  const tail = [
    named('size', 'length', { value: from(port) }),
    named('shown', 'signal', { value: from('size.length') }),
  ];
  project.brains[0].nodes.push(...nodes, ...tail);
  const world = worldOf(project);
  const observer = new AgentObserver(world, { group: 0, serial: 0 });
  const [id, output] = port.split('.');
  return Array.from({ length: steps }, () => {
    observer.note();
    world.step();
    const { value } = observer.thought.nodes.get(id).outputs.get(output);
    return Array.isArray(value) ? value.map((part) => part + 0) : typeof value === 'number' ? value + 0 : value;
  });
}

export const firstValue = (...args) => valuesOf(...args)[0];
