import { BrainGraph } from '../../graph/model/brain-graph.ts';
import type { Brain } from '../../graph/model/project.ts';
import { type Program, programOf } from '../../plan/program.ts';
import type { FullScene } from '../../scene/defaults.ts';
import { buildBrain } from '../build-brain.ts';
import { constantsOf } from '../compile-brain.ts';
import { cached } from '../program-cache.ts';
import { type Decoder, type Plain, tapAll } from './taps.ts';
import type { View } from './views.ts';

/** Reads a think that is about to happen. It writes nothing but its taps, so it cannot change a run. */
export interface CompiledProbe<Shape> {
  readonly program: Program;
  readonly constants: Float64Array;
  readonly decode: Decoder<Plain<Shape>>;
}

/** The brain must have been checked and expanded. */
export function compileProbe<Shape>(brain: Brain, scene: FullScene, view: View<Shape>): CompiledProbe<Shape> {
  const graph = BrainGraph.of(brain);
  const guided = graph.nodes.filter(({ guides }) => guides).map(({ id }) => id);
  const probe = cached(`${view.name} ${guided}`, graph, scene, () => {
    const { writes, decode } = tapAll(view.of(buildBrain(graph, scene)));
    return { program: programOf(writes), decode };
  });
  return { ...probe, constants: constantsOf(probe.program, graph, scene.scale) };
}
