import { type CompiledProbe, compileProbe } from '../../compiler/compile-brain.ts';
import type { Plain } from '../../compiler/probe/taps.ts';
import type { View } from '../../compiler/probe/views.ts';
import type { Binding } from '../../runtime/backends/routine.ts';
import type { RunningGroup, World } from '../../runtime/world.ts';

interface Bound<Shape> {
  readonly compiled: CompiledProbe<Shape>;
  readonly binding: Binding;
}

/** Reads agents' brains from the very expressions that drive them, and changes nothing. */
export class Probe<Shape> {
  private readonly world: World;
  private readonly view: View<Shape>;
  /** An edit gives the world new groups, and so the probe new programs. */
  private readonly bound = new WeakMap<RunningGroup, Bound<Shape>>();

  constructor(world: World, view: View<Shape>) {
    this.world = world;
    this.view = view;
  }

  /** What an agent thinks in the coming step, or undefined if it is not its turn. The world must be prepared. */
  read(row: number): Plain<Shape> | undefined {
    const { world } = this;
    if (!world.isToThink(row)) return undefined;
    const group = world.groups[world.tables.agents.group[row]!]!;
    const { compiled, binding } = this.bound.get(group) ?? this.bind(group);
    compiled.think(binding, row, row + 1, 1);
    return compiled.decode(binding.taps!);
  }

  private bind(group: RunningGroup): Bound<Shape> {
    const compiled = compileProbe(group.brain, this.world.scene, this.view);
    const binding: Binding = {
      ...group.binding,
      order: undefined,
      constants: compiled.constants,
      memories: compiled.memories.map((name) => group.memories.get(name) ?? new Float64Array(group.end - group.first)),
      searches: compiled.sources.map((source) => this.world.searches.forProbes.of(source, group.id)),
      taps: [],
    };
    this.bound.set(group, { compiled, binding });
    return { compiled, binding };
  }
}
