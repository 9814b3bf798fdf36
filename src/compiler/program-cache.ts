// Programs are kept by a brain's shape, so that dragging a weight compiles nothing.

import type { BrainGraph } from '../graph/model/brain-graph.ts';
import { traitsOf } from '../plan/mover.ts';
import type { Program } from '../plan/program.ts';
import type { FullScene } from '../scene/defaults.ts';
import { workingPart } from './change.ts';

/** In terms, of all kept programs together. The newest is kept whatever its size. */
const MOST_CACHED = 200_000;

interface Compiled {
  readonly program: Program;
}

const cache = new Map<string, Compiled>();
let cachedTerms = 0;

/** All of a scene that a program depends on. */
export function sceneShape(scene: FullScene): string {
  const { targets, paths, fields } = scene;
  return JSON.stringify([
    traitsOf(scene),
    targets.map(({ id }) => id),
    paths.map(({ id, closed }) => [id, closed]),
    fields.map(({ id }) => id),
  ]);
}

/** The nodes in use, without their numbers. */
function brainShape(graph: BrainGraph): string {
  const nodes = graph.inUse().map((node) => ({
    ...workingPart(node),
    inputs: Object.entries(node.inputs ?? {}).filter(([, value]) => typeof value !== 'number'),
  }));
  return JSON.stringify(nodes, (_key, value: unknown) => (typeof value === 'number' ? 0 : value));
}

/** `purpose` tells apart the programs that are made from one brain. */
export function cached<Result extends Compiled>(
  purpose: string,
  graph: BrainGraph,
  scene: FullScene,
  compile: () => Result,
): Result {
  const key = `${purpose} ${sceneShape(scene)} ${brainShape(graph)}`;
  const result = (cache.get(key) as Result | undefined) ?? compile();
  if (!cache.delete(key)) cachedTerms += result.program.terms.length;
  // A map keeps the order of insertion, so it starts with the program that was used longest ago.
  for (const [oldKey, { program }] of cache) {
    if (cachedTerms <= MOST_CACHED) break;
    cache.delete(oldKey);
    cachedTerms -= program.terms.length;
  }
  cache.set(key, result);
  return result;
}
