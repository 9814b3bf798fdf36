import type { SensedField } from '../expr/agent/flow-field.ts';
import type { SensedPath } from '../expr/agent/path.ts';
import type { Self } from '../expr/agent/self.ts';
import type { SensedSet } from '../expr/agent/sensed-set.ts';
import type { OtherAgent } from '../expr/agent/sightings.ts';
import type { Target } from '../expr/agent/target.ts';
import type { Bool, Num } from '../expr/scalar.ts';
import type { NodeState } from '../expr/state/node-state.ts';
import type { GroupChoice } from '../expr/term.ts';
import type { Value } from '../expr/value.ts';
import type { Vec } from '../expr/vector.ts';
import type { ChoiceInput, InputSpec, ValueInput } from './input.ts';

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
  path: SensedPath | undefined;
  field: SensedField | undefined;
  groups: GroupChoice;
  choice: string;
  formula: string;
  chart: undefined;
  /** These two are undefined while none is chosen. */
  stateName: string | undefined;
  signalName: string | undefined;
  curve: readonly Vec[];
  color: undefined;
  anything: PortValue;
}

export type PortType = keyof PortValues;
export type PortValue = PortValues[PortType];
export type InputValue = InputValues[InputSpec['kind']];
export type Category =
  | 'sense'
  | 'goal'
  | 'follow'
  | 'roam'
  | 'avoid'
  | 'flock'
  | 'blend'
  | 'maths'
  | 'memory'
  | 'each'
  | 'game'
  | 'subgraph';
/** `value` is a number or a vector, as the node's inputs are, unless its `infer` says otherwise. */
export type OutputType = PortType | 'value';

/**
 * What a node does with values that are for each item of a set: makes them, works on each, hands each input on to the
 * output of the same name, or reduces them to one. A node that says nothing cannot take them.
 */
type PerItem = 'source' | 'pointwise' | 'relay' | 'reduce';

/** What a node is to the rest of Scurry, if it is more than a function of its inputs. */
export type Role =
  /** Its input is the brain's steering. */
  | 'mover'
  /** These two blend forces, and the editor adds them by itself. */
  | 'weight'
  | 'sum'
  /** A subgraph's own sockets. */
  | 'inlet'
  | 'outlet'
  /** A game sets the first two, and reads the third. */
  | 'parameter'
  | 'vectorParameter'
  | 'signal'
  /** It stands for one of the scene's targets. */
  | 'place'
  /** It obeys the player. */
  | 'player'
  /** It says who counts as a neighbour. */
  | 'neighbourhood'
  | 'gather'
  /** A wire into it may close a loop. */
  | 'delay'
  | 'states'
  /** A game fires it. */
  | 'trigger'
  /** These two take an agent out of the scene. */
  | 'leave'
  | 'catch'
  | 'formula';

/** As a file has them: constants and wires, not yet checked. */
export type WrittenInputs = Readonly<Record<string, unknown>>;
/** The type of what is in each input. */
export type InputTypes = ReadonlyMap<string, PortType>;

interface Fault {
  readonly input: string;
  readonly severity: 'error' | 'warning';
  readonly cause: string;
}

type InputSpecs = Readonly<Record<string, InputSpec>>;
type OutputSpecs = Readonly<Record<string, OutputType>>;

type GivenFor<Spec extends InputSpec> = Spec extends ValueInput
  ? Value
  : Spec extends ChoiceInput<infer Option>
    ? Option
    : InputValues[Spec['kind']];
type Given<Inputs extends InputSpecs> = { readonly [Name in keyof Inputs]: GivenFor<Inputs[Name]> };

/** By input, and for a list by item. */
type Gains = Readonly<Record<string, Num | readonly Num[]>>;

export interface NodeDefinition<Inputs extends InputSpecs = InputSpecs, Outputs extends OutputSpecs = OutputSpecs> {
  readonly type: string;
  readonly title: string;
  readonly category: Category;
  /** For a built-in node: the name of a Lucide icon. */
  readonly icon?: string;
  /** For a built-in node. */
  readonly role?: Role;
  /** For a built-in node that the first release lacked: the version of the file format that it needs. */
  readonly since?: number;
  /** It passes on a force that it is given, with a change of its own. That change is its share of the steering. */
  readonly amends?: boolean;
  /** It runs in every state, whatever it feeds. */
  readonly alwaysRuns?: boolean;
  /** For a built-in node: whether, with these inputs, it asks the router for routes. */
  findsRoutes?(inputs: WrittenInputs): boolean;
  /** What other tools and books call it, for the search. */
  readonly synonyms?: readonly string[];
  /** What it does and how it fails, for a designer. */
  readonly summary: string;
  /** Its result, for the reference, in the symbols that the reference defines. */
  readonly formula?: string;
  /** What its guides show in the preview, if it draws any. */
  readonly guides?: string;
  /** It draws random numbers, so it must keep its stream when its id changes. */
  readonly isRandom?: boolean;
  /** Of a subgraph: the names of the random streams inside it. */
  readonly streams?: readonly (string | undefined)[];
  readonly perItem?: PerItem;
  readonly inputs: Inputs;
  readonly outputs: Outputs;
  /** Runs once, at compile time, and returns expressions. */
  build(
    inputs: Given<Inputs>,
    self: Self,
    state: NodeState,
  ): { readonly [Name in keyof Outputs]: (PortValues & { value: PortValue })[Outputs[Name]] };
  /** For a node that only scales and adds forces: what it multiplies each by. Each behaviour's share is traced by these. */
  gains?(inputs: Given<Inputs>, self: Self, state: NodeState): Gains;
  /** Runs after every node's `build`, and is the only one to be given the delayed inputs. */
  remember?(inputs: Given<Inputs>, state: NodeState, self: Self): void;
  /** For a node whose outputs, but for its force, need none of its inputs. They may therefore feed those. */
  early?(self: Self, state: NodeState): Readonly<Record<string, PortValue>>;
  /** The type of its `value` outputs. */
  infer?(types: InputTypes, written: WrittenInputs): PortType | undefined;
  /** What is wrong with its inputs taken together. */
  check?(written: WrittenInputs, types: InputTypes): Fault | undefined;
  /** For a node whose sockets depend on what is written in it: the definition of this one. */
  adapt?(written: WrittenInputs): NodeDefinition;
}

/** Infers the types of `build` from the node's inputs and outputs. */
export function defineNode<Inputs extends InputSpecs, const Outputs extends OutputSpecs>(
  definition: NodeDefinition<Inputs, Outputs>,
): NodeDefinition<Inputs, Outputs> {
  return definition;
}
