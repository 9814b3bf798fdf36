import type { NodeState } from '../expr/node-state.ts';
import type { Num } from '../expr/scalar.ts';
import type { OtherAgent, Self } from '../expr/self.ts';
import type { SensedSet } from '../expr/sensed-set.ts';
import type { Target } from '../expr/target.ts';
import type { GroupChoice } from '../expr/term.ts';
import type { Vec } from '../expr/vector.ts';
import type { InputSpec } from './input.ts';

export interface Neighbours {
  readonly agents: SensedSet<OtherAgent>;
  readonly radius: Num;
}

/** What a wire of each type carries while a graph is compiled. */
interface PortValues {
  number: Num;
  vector: Vec;
  target: Target;
  neighbours: Neighbours;
}

interface InputValues extends PortValues {
  vectors: readonly Vec[];
  targetName: Target;
  groups: GroupChoice;
}

export type PortType = keyof PortValues;
export type PortValue = PortValues[PortType];
export type InputValue = InputValues[InputSpec['kind']];
export type Category = 'sense' | 'goal' | 'roam' | 'avoid' | 'flock' | 'blend';

type InputSpecs = Readonly<Record<string, InputSpec>>;
type OutputSpecs = Readonly<Record<string, PortType>>;

export interface NodeDefinition<Inputs extends InputSpecs = InputSpecs, Outputs extends OutputSpecs = OutputSpecs> {
  readonly type: string;
  readonly title: string;
  readonly category: Category;
  /** What it does and how it fails, for a designer. */
  readonly summary: string;
  readonly inputs: Inputs;
  readonly outputs: Outputs;
  /** Runs once, at compile time, and returns expressions. */
  build(
    inputs: { readonly [Name in keyof Inputs]: InputValues[Inputs[Name]['kind']] },
    self: Self,
    state: NodeState,
  ): { readonly [Name in keyof Outputs]: PortValues[Outputs[Name]] };
}

/** Infers the types of `build` from the node's inputs and outputs. */
export function defineNode<Inputs extends InputSpecs, const Outputs extends OutputSpecs>(
  definition: NodeDefinition<Inputs, Outputs>,
): NodeDefinition<Inputs, Outputs> {
  return definition;
}

/** A behaviour makes a force of its own, where other nodes sense things or combine forces. */
export function isBehaviour({ category }: NodeDefinition): boolean {
  return category !== 'sense' && category !== 'blend';
}
