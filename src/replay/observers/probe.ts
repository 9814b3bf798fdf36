import { type CompiledProbe, compileProbe } from '../../compiler/probe/compile-probe.ts';
import type { Plain } from '../../compiler/probe/taps.ts';
import type { View } from '../../compiler/probe/views.ts';
import { type Binding, type Routine, routineOf } from '../../runtime/backends/routine.ts';
import { overheardIn } from '../../runtime/notices.ts';
import type { RunningGroup } from '../../runtime/running-group.ts';
import { brainOf, type ProjectWorld } from '../project-world.ts';

interface Bound<Shape> {
  readonly compiled: CompiledProbe<Shape>;
  readonly routine: Routine;
  readonly binding: Binding;
}

/** Reads agents' brains from the very expressions that drive them, and changes nothing. */
export class Probe<Shape> {
  private readonly world: ProjectWorld;
  private readonly view: View<Shape>;
  /** An edit gives the world new groups, and so the probe new programs. */
  private readonly bound = new WeakMap<RunningGroup, Bound<Shape>>();

  constructor(world: ProjectWorld, view: View<Shape>) {
    this.world = world;
    this.view = view;
  }

  /** What an agent thinks in the coming step, or undefined if it is not its turn. The world must be prepared. */
  read(row: number): Plain<Shape> | undefined {
    const { world } = this;
    if (!world.isToThink(row)) return undefined;
    const group = world.groups[world.tables.agents.group[row]!]!;
    const { compiled, routine, binding } = this.bound.get(group) ?? this.bind(group);
    routine(binding, row, row + 1);
    const { normalX, normalY, limit, count } = binding.avoider.planes;
    return compiled.decode(binding.taps!, {
      routeIn: (slot) => world.routes.routeIn(slot),
      ruledOut: () =>
        Array.from({ length: count }, (_, at) => ({ normal: [normalX[at]!, normalY[at]!], limit: limit[at]! })),
    });
  }

  private bind(group: RunningGroup): Bound<Shape> {
    const compiled = compileProbe(brainOf(this.world, group), this.world.scene, this.view);
    const { program } = compiled;
    const binding: Binding = {
      ...group.binding,
      constants: compiled.constants,
      memories: program.memories.map((name) => group.memories.get(name) ?? new Float64Array(group.end - group.first)),
      overheard: program.overheard.map((memory) => overheardIn(this.world, memory)),
      searches: program.sources.map((source) => this.world.searches.forProbes.of(source, group.id)),
      taps: [],
    };
    const bound = { compiled, routine: routineOf(program), binding };
    this.bound.set(group, bound);
    return bound;
  }
}
