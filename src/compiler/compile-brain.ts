import type { ConstantAddress, Source } from '../expr/term.ts';
import { BrainGraph } from '../graph/brain-graph.ts';
import type { FullScene } from '../graph/defaults.ts';
import { own, valueAt } from '../graph/json.ts';
import type { Brain } from '../graph/project.ts';
import { definitionOf } from '../nodes/catalogue.ts';
import { defaultOf } from '../nodes/input.ts';
import { buildBrain } from './build-brain.ts';
import { lower } from './lower.ts';
import { type Routine, toRoutine } from './routine.ts';

interface CompiledShape {
  readonly think: Routine;
  readonly addresses: readonly ConstantAddress[];
  readonly memories: readonly string[];
  readonly sources: readonly Source[];
}

export interface CompiledBrain extends CompiledShape {
  /** The present value at each of the addresses. */
  readonly constants: Float64Array;
}

const MOST_CACHED = 32;
/** Dragging a weight finds its function here, already optimised by the JavaScript engine. */
const cache = new Map<string, CompiledShape>();

/** All that the compiled code depends on, which is everything but the numbers. */
function shapeOf(graph: BrainGraph, scene: FullScene, withGuides: boolean): string {
  const nodes = graph.inUse().map(({ id, type, muted, stream, guides, inputs = {} }) => {
    const others = Object.entries(inputs).filter(([, value]) => typeof value !== 'number');
    return [id, type, muted, stream, withGuides && guides, others];
  });
  const targets = scene.targets.map(({ id }) => id);
  const paths = scene.paths.map(({ id, points, closed }) => `${id} ${points.length} ${closed}`);
  const withoutNumbers = (_key: string, value: unknown): unknown => (typeof value === 'number' ? 0 : value);
  return JSON.stringify([scene.edges, targets, paths, scene.fields.map(({ id }) => id), nodes], withoutNumbers);
}

function compileShape(graph: BrainGraph, scene: FullScene, withGuides: boolean): CompiledShape {
  const program = lower(buildBrain(graph, scene, withGuides));
  const { constants, memories, sources } = program;
  return { think: toRoutine(program), addresses: constants, memories, sources };
}

function constantAt({ node: id, input, within }: ConstantAddress, graph: BrainGraph, scale: number): number {
  const node = graph.node(id);
  const given = valueAt(node?.inputs, [input, ...within]);
  if (typeof given === 'number') return given;
  const spec = own(definitionOf(node?.type ?? '')?.inputs, input);
  return spec?.kind === 'number' ? defaultOf(spec, scale) : 0;
}

/** The brain must have been checked. */
export function compileBrain(brain: Brain, scene: FullScene, withGuides = false): CompiledBrain {
  const graph = BrainGraph.of(brain);
  const key = shapeOf(graph, scene, withGuides);
  const shape = cache.get(key) ?? compileShape(graph, scene, withGuides);
  // A map keeps the order of insertion, so its first key is the one used longest ago.
  cache.delete(key);
  cache.set(key, shape);
  const [oldest = key] = cache.keys();
  if (cache.size > MOST_CACHED) cache.delete(oldest);
  const constants = Float64Array.from(shape.addresses, (address) => constantAt(address, graph, scene.scale));
  return { ...shape, constants };
}
