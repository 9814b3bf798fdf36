// From a checked graph to expressions: each node's `build` runs once, after those that feed it.

import { SensedField } from '../expr/agent/flow-field.ts';
import { SensedPath } from '../expr/agent/path.ts';
import { Self } from '../expr/agent/self.ts';
import { noTarget, pointTarget, Target } from '../expr/agent/target.ts';
import { readPosition } from '../expr/read.ts';
import { no, num, yes } from '../expr/scalar.ts';
import { NodeState } from '../expr/state/node-state.ts';
import { ownPathRow, ownTarget } from '../expr/state/own-places.ts';
import type { GroupChoice } from '../expr/term.ts';
import { Vec, zero } from '../expr/vector.ts';
import { isBehaviour } from '../graph/edit/brain-edits.ts';
import { outermostMachine } from '../graph/model/activity.ts';
import { type BrainGraph, isEarly } from '../graph/model/brain-graph.ts';
import { PerItemValues } from '../graph/model/per-item.ts';
import { PortTypes } from '../graph/model/port-types.ts';
import type { GraphNode } from '../graph/model/project.ts';
import { socketType, sourceOf } from '../graph/model/wires.ts';
import { definitionOf, isParameter } from '../nodes/catalogue.ts';
import type { Category, InputValue, NodeDefinition, PortType, PortValue } from '../nodes/define-node.ts';
import { FIRST_FORMULA } from '../nodes/formula/formula.ts';
import { type InputSpec, STRAIGHT_CURVE } from '../nodes/input.ts';
import { gazeAt } from '../plan/facing.ts';
import { traitsOf } from '../plan/mover.ts';
import type { FullScene } from '../scene/defaults.ts';
import { isVector, own } from '../values/json.ts';
import { ProjectError, quote } from '../values/wording.ts';
import { constant, converted, defaultNeighbours, nothingOf, typeOf } from './port-values.ts';
import { Scopes } from './scopes.ts';

/** A programmer's own `build` can be wrong in ways that no check of the file could see, so its faults name the node. */
function buildNode(
  node: GraphNode,
  definition: NodeDefinition,
  ...args: Parameters<NodeDefinition['build']>
): Readonly<Record<string, PortValue>> {
  try {
    const outputs = definition.build(...args);
    for (const [name, type] of Object.entries(definition.outputs)) {
      if (type !== 'value' && typeOf(outputs?.[name]) !== type)
        throw new TypeError(`Its output ${quote(name)} is not a ${type} expression.`);
    }
    return outputs;
  } catch (failure) {
    const cause = failure instanceof Error ? failure.message : String(failure);
    throw new ProjectError(`The node ${quote(node.id)}, of type ${quote(node.type)}, could not be built: ${cause}`, {
      cause: failure,
    });
  }
}

type Inputs = Readonly<Record<string, InputValue>>;
type Outputs = Readonly<Record<string, PortValue>>;

export interface BuiltNode {
  readonly node: GraphNode;
  readonly definition: NodeDefinition;
  readonly inputs: Inputs;
  readonly outputs: Outputs;
  readonly state: NodeState;
  /** With the max speed of the states that it runs in. */
  readonly self: Self;
}

export interface BuiltBrain {
  readonly self: Self;
  /** The nodes in use by id, each after those that feed it. */
  readonly nodes: ReadonlyMap<string, BuiltNode>;
  readonly steering: Vec;
  /** Where it wants to look, if its Mover is given something to face. */
  readonly gaze?: Vec;
  readonly perItem: PerItemValues;
  readonly scopes: Scopes;
  /** The States node whose state is the agent's. */
  readonly outermost?: BuiltNode;
}

const SILENT_WHEN_MUTED: readonly Category[] = ['sense', 'each', 'game'];

function groupChoice(value: unknown): GroupChoice {
  if (value === undefined) return 'own';
  return value === '*' ? 'all' : [...new Set([value].flat().map(String))].sort();
}

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]): [string, To] => [key, change(value, key)]));
}

function isGazing(node: GraphNode): boolean {
  return definitionOf(node)?.role === 'mover' && !node.muted && own(node.inputs, 'face') !== undefined;
}

class BrainBuilder implements BuiltBrain {
  readonly self: Self;
  readonly nodes = new Map<string, BuiltNode>();
  readonly perItem: PerItemValues;
  readonly scopes: Scopes;
  outermost?: BuiltNode;
  steering = zero;
  gaze?: Vec;
  private readonly types: PortTypes;
  private readonly scene: FullScene;
  private readonly graph: BrainGraph;
  private readonly states = new Map<GraphNode, NodeState>();

  constructor(graph: BrainGraph, scene: FullScene) {
    this.scene = scene;
    this.self = new Self({ ...traitsOf(scene), gazes: graph.inUse().some(isGazing) });
    this.types = PortTypes.of(graph);
    this.perItem = PerItemValues.of(graph);
    this.graph = graph;
    this.scopes = new Scopes(graph, (node) => this.stateOf(node));
    for (const node of graph.inUse()) this.stateOf(node).isRunning = this.scopes.of(node).isRunning;
  }

  add(node: GraphNode, definition: NodeDefinition): void {
    const inputs = this.inputsOf(node, definition);
    const state = this.stateOf(node);
    const { ways, speedShare } = this.scopes.of(node);
    const self = ways.length > 0 ? this.self.slowedTo(speedShare) : this.self;
    state.each = this.nodes.get(this.perItem.entering(node)[0]?.source.id ?? '')?.state.each;
    const outputs = node.muted
      ? mapValues(definition.outputs, (_, output) => this.mutedOutput(node, definition, inputs, output))
      : buildNode(node, definition, inputs, self, state);
    this.nodes.set(node.id, { node, definition, inputs, outputs, state, self });
    if (definition.role === 'mover' && !node.muted && inputs.force instanceof Vec)
      this.steering = inputs.force.map((component) => component.finite());
    if (isGazing(node) && inputs.face instanceof Target) this.gaze = gazeAt(this.self, inputs.face);
  }

  /** By now a delayed input's feeder has been built too. */
  finish(): void {
    this.outermost = this.nodes.get(outermostMachine(this.graph)?.id ?? '');
    for (const { node, definition, state, self } of this.nodes.values()) {
      if (!node.muted) definition.remember?.(this.inputsOf(node, definition), state, self);
    }
  }

  private stateOf(node: GraphNode): NodeState {
    const state = this.states.get(node) ?? new NodeState(node.id, node.stream ?? node.id);
    this.states.set(node, state);
    return state;
  }

  private inputsOf(node: GraphNode, definition: NodeDefinition): Inputs {
    return mapValues(definition.inputs, (spec, name) => this.input(node, name, spec));
  }

  /** A muted behaviour or sense gives nothing. Any other node passes on its first input of the output's type. */
  private mutedOutput(node: GraphNode, definition: NodeDefinition, inputs: Inputs, output: string): PortValue {
    const type = this.types.ofOutput({ node: node.id, output }) ?? 'number';
    const passes = !isBehaviour(node) && !SILENT_WHEN_MUTED.includes(definition.category);
    const passedOn = Object.entries(passes ? definition.inputs : {})
      .filter(([, spec]) => socketType(spec) && !spec.isDelayed)
      .flatMap<unknown>(([name]) => inputs[name])
      .find((value) => typeOf(value) === type);
    return (passedOn as PortValue | undefined) ?? nothingOf(type, this.self);
  }

  private input(node: GraphNode, name: string, spec: InputSpec): InputValue {
    const value = own(node.inputs, name);
    switch (spec.kind) {
      case 'targetName': {
        const row = this.scene.targets.findIndex(({ id }) => id === value);
        if (row < 0) return noTarget;
        return pointTarget(ownTarget(String(value), readPosition('targets', row)));
      }
      case 'path':
        return this.path(value);
      case 'field': {
        const row = this.scene.fields.findIndex(({ id }) => id === value);
        return row < 0 ? undefined : new SensedField(row);
      }
      case 'groups':
        return groupChoice(value ?? spec.default);
      case 'vector':
        // A game can set a parameter, so even one that the file leaves out needs its numbers.
        return this.port(value ?? (isParameter(node) ? [0, 0] : undefined), 'vector', node.id, name);
      case 'vectors': {
        const items: unknown[] = Array.isArray(value) ? value : [];
        return items.map((item, index) => this.port(item, 'vector', node.id, name, index) as Vec);
      }
      case 'choice':
        return String(value ?? spec.options[0]);
      case 'formula':
        return String(value ?? FIRST_FORMULA);
      case 'stateName':
      case 'signalName':
        return value as string | undefined;
      case 'chart':
      case 'color':
        return undefined;
      case 'curve':
        return Array.isArray(value)
          ? value.map((point, index) => this.port(point, 'vector', node.id, name, index) as Vec)
          : STRAIGHT_CURVE.map(([x, y]) => new Vec(x, y));
      case 'anything':
        return this.wired(value) ?? num(0);
      case 'boolean':
        return converted(this.wired(value) ?? ((value ?? spec.default) ? yes : no), 'boolean');
      case 'number':
        return this.port(
          value,
          spec.orVector ? (this.types.ofInputs(node).get(name) ?? 'number') : 'number',
          node.id,
          name,
        );
      default:
        return this.port(value, spec.kind, node.id, name);
    }
  }

  private path(id: unknown): SensedPath | undefined {
    const row = this.scene.paths.findIndex((path) => path.id === id);
    const path = this.scene.paths[row];
    if (!path) return undefined;
    return new SensedPath(ownPathRow(path.id, row), path.closed ?? false);
  }

  private wired(value: unknown): PortValue | undefined {
    const from = sourceOf(value);
    const source = from && this.graph.node(from.node);
    if (!source) return undefined;
    if (!isEarly(source, from.output)) return own(this.nodes.get(from.node)?.outputs, from.output);
    if (source.muted) return nothingOf(this.types.ofOutput(from) ?? 'number', this.self);
    return own(definitionOf(source)?.early?.(this.self, this.stateOf(source)), from.output);
  }

  private port(value: unknown, type: PortType, node: string, input: string, ...within: number[]): PortValue {
    const wired = this.wired(value);
    if (wired) return converted(wired, type);
    if (type === 'number') return constant(node, input);
    if (type === 'neighbours') return defaultNeighbours(this.self);
    if (!isVector(value)) return nothingOf(type, this.self);
    return converted(new Vec(constant(node, input, ...within, 0), constant(node, input, ...within, 1)), type);
  }
}

/** The graph must have been checked and expanded. */
export function buildBrain(graph: BrainGraph, scene: FullScene): BuiltBrain {
  const builder = new BrainBuilder(graph, scene);
  for (const node of graph.inUse()) {
    const definition = definitionOf(node);
    if (definition) builder.add(node, definition);
  }
  builder.finish();
  return builder;
}
