import type { FlowField } from '../expr/flow-field.ts';
import type { NodeState } from '../expr/node-state.ts';
import type { Route } from '../expr/route.ts';
import type { Bool, Num } from '../expr/scalar.ts';
import type { Self } from '../expr/self.ts';
import type { SensedSet } from '../expr/sensed-set.ts';
import type { OtherAgent } from '../expr/sightings.ts';
import type { Target } from '../expr/target.ts';
import type { GroupChoice } from '../expr/term.ts';
import type { Vec } from '../expr/vector.ts';
import type { InputSpec } from './input.ts';

export interface Neighbours {
  readonly agents: SensedSet<OtherAgent>;
  readonly radius: Num;
  readonly angle: Num;
}

/** What a wire of each type carries while a graph is compiled. */
interface PortValues {
  number: Num;
  boolean: Bool;
  vector: Vec;
  target: Target;
  neighbours: Neighbours;
}

interface InputValues extends PortValues {
  vectors: readonly Vec[];
  targetName: Target;
  /** Undefined while no path is chosen. */
  path: Route | undefined;
  field: FlowField | undefined;
  groups: GroupChoice;
}

export type PortType = keyof PortValues;
export type PortValue = PortValues[PortType];
export type InputValue = InputValues[InputSpec['kind']];
export type Category = 'sense' | 'goal' | 'follow' | 'roam' | 'avoid' | 'flock' | 'blend';

type InputSpecs = Readonly<Record<string, InputSpec>>;
type OutputSpecs = Readonly<Record<string, PortType>>;

type Given<Inputs extends InputSpecs> = { readonly [Name in keyof Inputs]: InputValues[Inputs[Name]['kind']] };

/** By input, and for a list by item. */
export type Gains = Readonly<Record<string, Num | readonly Num[]>>;

export interface NodeDefinition<Inputs extends InputSpecs = InputSpecs, Outputs extends OutputSpecs = OutputSpecs> {
  readonly type: string;
  readonly title: string;
  readonly category: Category;
  /** What other tools and books call it, for the search. */
  readonly synonyms: readonly string[];
  /** What it does and how it fails, for a designer. */
  readonly summary: string;
  /** Its result, for the reference, in the symbols that the reference defines. */
  readonly formula: string;
  /** What its guides show in the preview, if it draws any. */
  readonly guides?: string;
  /** It draws random numbers, so it must keep its stream when its id changes. */
  readonly isRandom?: boolean;
  readonly inputs: Inputs;
  readonly outputs: Outputs;
  /** Runs once, at compile time, and returns expressions. */
  build(
    inputs: Given<Inputs>,
    self: Self,
    state: NodeState,
  ): { readonly [Name in keyof Outputs]: PortValues[Outputs[Name]] };
  /** For a node that only scales and adds forces: what it multiplies each by. Each behaviour's share is traced by these. */
  gains?(inputs: Given<Inputs>, self: Self): Gains;
}

/** Infers the types of `build` from the node's inputs and outputs. */
export function defineNode<Inputs extends InputSpecs, const Outputs extends OutputSpecs>(
  definition: NodeDefinition<Inputs, Outputs>,
): NodeDefinition<Inputs, Outputs> {
  return definition;
}
