import type { ConstantAddress, Source } from '../expr/term.ts';
import { BrainGraph } from '../graph/model/brain-graph.ts';
import type { Brain } from '../graph/model/project.ts';
import { definitionOf } from '../nodes/catalogue.ts';
import { defaultOf } from '../nodes/input.ts';
import { lower } from '../plan/passes/lower.ts';
import type { Write } from '../plan/program.ts';
import { type Routine, toRoutine } from '../runtime/backends/routine.ts';
import type { FullScene } from '../scene/defaults.ts';
import { own, valueAt } from '../values/json.ts';
import { buildBrain, thinkWrites } from './build-brain.ts';
import { type Decoder, type Plain, tapAll } from './probe/taps.ts';
import type { View } from './probe/views.ts';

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

/** Reads a think that is about to happen. It writes nothing but its taps, so it cannot change a run. */
export interface CompiledProbe<Shape> extends CompiledBrain {
  readonly decode: Decoder<Plain<Shape>>;
}

const MOST_CACHED = 64;
/** Dragging a weight finds its function here, already optimised by the JavaScript engine. */
const cache = new Map<string, CompiledShape>();

/** All that the compiled code depends on, which is everything but the numbers. */
function shapeOf(graph: BrainGraph, scene: FullScene): string {
  const nodes = graph.inUse().map(({ id, type, muted, stream, guides, inputs = {} }) => {
    const others = Object.entries(inputs).filter(([, value]) => typeof value !== 'number');
    return [id, type, muted, stream, guides, others];
  });
  const targets = scene.targets.map(({ id }) => id);
  const paths = scene.paths.map(({ id, closed }) => `${id} ${closed}`);
  const withoutNumbers = (_key: string, value: unknown): unknown => (typeof value === 'number' ? 0 : value);
  return JSON.stringify([scene.edges, targets, paths, scene.fields.map(({ id }) => id), nodes], withoutNumbers);
}

function compileWrites(writes: readonly Write[]): CompiledShape {
  const program = lower(writes);
  const { constants, memories, sources } = program;
  return { think: toRoutine(program), addresses: constants, memories, sources };
}

export function constantAt({ node: id, input, within }: ConstantAddress, graph: BrainGraph, scale: number): number {
  const node = graph.node(id);
  const given = valueAt(node?.inputs, [input, ...within]);
  if (typeof given === 'number') return given;
  const spec = own(definitionOf(node)?.inputs, input);
  return spec?.kind === 'number' ? defaultOf(spec, scale) : 0;
}

function withConstants<Compiled extends CompiledShape>(
  purpose: string,
  graph: BrainGraph,
  scene: FullScene,
  compile: () => Compiled,
): Compiled & CompiledBrain {
  const key = `${purpose} ${shapeOf(graph, scene)}`;
  const shape = (cache.get(key) as Compiled | undefined) ?? compile();
  // A map keeps the order of insertion, so its first key is the one used longest ago.
  cache.delete(key);
  cache.set(key, shape);
  const [oldest = key] = cache.keys();
  if (cache.size > MOST_CACHED) cache.delete(oldest);
  const constants = Float64Array.from(shape.addresses, (address) => constantAt(address, graph, scene.scale));
  return { ...shape, constants };
}

/** The brain must have been checked. */
export function compileBrain(brain: Brain, scene: FullScene): CompiledBrain {
  const graph = BrainGraph.of(brain);
  return withConstants('think', graph, scene, () => compileWrites(thinkWrites(buildBrain(graph, scene))));
}

export function compileProbe<Shape>(brain: Brain, scene: FullScene, view: View<Shape>): CompiledProbe<Shape> {
  const graph = BrainGraph.of(brain);
  return withConstants(view.name, graph, scene, () => {
    const { writes, decode } = tapAll(view.of(buildBrain(graph, scene)));
    return { ...compileWrites(writes), decode };
  });
}
