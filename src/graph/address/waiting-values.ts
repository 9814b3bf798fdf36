// A wire that took the place of a constant has an `unwired` field. While it is there, whatever presets, sliders and
// trials say of that input waits: it is kept, and has no effect.

import type { Vector } from '../../math/vector.ts';
import { type Path, valueAt, withValueAt } from '../../values/json.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import type { Project, Trial } from '../model/project.ts';
import { sourceOf, unwiredValue } from '../model/wires.ts';
import { withAddress } from './address.ts';

/** The path of the wire that is in the input which an address names, if one is. */
export function wireAt({ brains = [] }: Project, address: string): Path | undefined {
  const [brainId, nodeId = '', input = '', item] = address.split('.');
  const brain = brains.find(({ id }) => id === brainId);
  if (!brain) return undefined;
  const graph = BrainGraph.of(brain);
  const candidates = [
    ['inputs', input],
    ['inputs', input, Number(item)],
  ];
  const within = candidates.find((path) => sourceOf(valueAt(graph.node(nodeId), path)));
  return within && ['brains', brains.indexOf(brain), 'nodes', graph.indexOf(nodeId), ...within];
}

export function isWaiting(project: Project, address: string): boolean {
  const path = wireAt(project, address);
  return path !== undefined && valueAt(project, [...path, 'unwired']) !== undefined;
}

/** Has the wire at this address, if there is one, let values wait behind it. */
export function withRoomToWait(project: Project, address: string): Project {
  const path = wireAt(project, address);
  return path && !isWaiting(project, address) ? withValueAt(project, [...path, 'unwired'], null) : project;
}

/** As `withAddress`, but a value for an input that is wired goes behind the wire, if values may wait there. */
export function withValueOrWaiting(project: Project, address: string, value: unknown): Project {
  const path = wireAt(project, address);
  if (!path || !isWaiting(project, address)) return withAddress(project, address, value);
  const unwired = withAddress(withValueAt(project, path, unwiredValue(valueAt(project, path))), address, value);
  return withValueAt(project, [...path, 'unwired'], valueAt(unwired, path) ?? null);
}

/** The ranges of a trial that can be varied now. */
export function variedBy(project: Project, { vary = {} }: Trial): [address: string, range: Vector][] {
  return Object.entries(vary).filter(([address]) => !isWaiting(project, address));
}
