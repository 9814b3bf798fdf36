// From a checked graph to expressions: each node's `build` runs once, after those that feed it.
import { FlowField } from '../expr/flow-field.ts';
import { GUIDE_PARTS, type Guide, guideMemory } from '../expr/guide.ts';
import { NodeState } from '../expr/node-state.ts';
import { readPosition } from '../expr/read.ts';
import { Route } from '../expr/route.ts';
import type { Num } from '../expr/scalar.ts';
import { Self } from '../expr/self.ts';
import { noTarget, pointTarget } from '../expr/target.ts';
import type { GroupChoice } from '../expr/term.ts';
import { Vec, zero } from '../expr/vector.ts';
import type { BrainGraph } from '../graph/brain-graph.ts';
import type { FullScene } from '../graph/defaults.ts';
import { isVector, own } from '../graph/json.ts';
import type { GraphNode } from '../graph/project.ts';
import { socketType, sourceOf } from '../graph/wires.ts';
import { definitionOf } from '../nodes/catalogue.ts';
import type { InputValue, NodeDefinition, PortType, PortValue } from '../nodes/define-node.ts';
import type { InputSpec } from '../nodes/input.ts';
import { constant, converted, defaultNeighbours, nothingOf } from './port-values.ts';
import type { Write } from './program.ts';

type Inputs = Readonly<Record<string, InputValue>>;
type Outputs = Readonly<Record<string, PortValue>>;

/** Far beyond any real force, yet small enough to square. */
const LARGEST_VALUE = 1e100;

/** NaN is the one number that does not equal itself. */
function finite(value: Num): Num {
  return value.equals(value).pick(value.clamp(-LARGEST_VALUE, LARGEST_VALUE), 0);
}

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

class BrainBuilder {
  readonly writes: Write[] = [];
  private readonly built = new Map<string, Outputs>();
  private readonly scene: FullScene;
  private readonly self: Self;
  private readonly withGuides: boolean;
  private guides = 0;

  constructor(scene: FullScene, withGuides: boolean) {
    this.withGuides = withGuides;
    this.scene = scene;
    this.self = new Self(scene.edges === 'wrap');
  }

  add(node: GraphNode, definition: NodeDefinition): void {
    const inputs = mapValues(definition.inputs, (spec, name) => this.input(node, name, spec));
    if (definition.type === 'output') {
      const steering = (!node.muted && inputs.force instanceof Vec ? inputs.force : zero).map(finite);
      this.writes.push({ to: { field: 'steeringX' }, value: steering.x.term });
      this.writes.push({ to: { field: 'steeringY' }, value: steering.y.term });
    } else if (node.muted) {
      const outputs = mapValues(definition.outputs, (type) => this.mutedOutput(definition, inputs, type));
      this.built.set(node.id, outputs);
    } else {
      const state = new NodeState(node.id, node.stream ?? node.id);
      this.built.set(node.id, definition.build(inputs, this.self, state));
      for (const [memory, value] of state.updates) this.keep(memory, value);
      if (this.withGuides && node.guides) for (const guide of state.guides) this.addGuide(guide);
    }
  }

  private keep(memory: string, value: Num): void {
    this.writes.push({ to: { memory }, value: finite(value).term });
  }

  /** A guide is written out like a memory that nothing reads, so it changes no bit of the run. */
  private addGuide({ centre, radius, isShown }: Guide): void {
    const index = this.guides++;
    const parts = { x: centre.x, y: centre.y, radius, shown: isShown.pick(1, 0) };
    for (const part of GUIDE_PARTS) this.keep(guideMemory(index, part), parts[part]);
  }

  /** A muted behaviour or sense gives nothing. A node that only changes a value lets it through. */
  private mutedOutput(definition: NodeDefinition, inputs: Inputs, type: PortType): PortValue {
    const passedOn = Object.entries(definition.inputs)
      .filter(([, spec]) => definition.category === 'blend' && socketType(spec) === type)
      .flatMap<unknown>(([name]) => inputs[name]);
    return (passedOn[0] as PortValue | undefined) ?? nothingOf(type, this.self);
  }

  private input(node: GraphNode, name: string, spec: InputSpec): InputValue {
    const value = own(node.inputs, name);
    switch (spec.kind) {
      case 'targetName': {
        const row = this.scene.targets.findIndex(({ id }) => id === value);
        return row < 0 ? noTarget : pointTarget(readPosition('targets', row));
      }
      case 'path':
        return this.route(value);
      case 'field': {
        const row = this.scene.fields.findIndex(({ id }) => id === value);
        return row < 0 ? undefined : new FlowField(row);
      }
      case 'groups':
        return groupChoice(value);
      case 'vectors': {
        const items: unknown[] = Array.isArray(value) ? value : [];
        return items.map((item, index) => this.port(item, 'vector', node.id, name, index) as Vec);
      }
      default:
        return this.port(value, spec.kind, node.id, name) as InputValue;
    }
  }

  /** The table of waypoints holds the paths' points in the scene's order. */
  private route(id: unknown): Route | undefined {
    let first = 0;
    for (const path of this.scene.paths) {
      if (path.id === id) return new Route(first, path.points.length, path.closed ?? false);
      first += path.points.length;
    }
    return undefined;
  }

  private port(value: unknown, type: PortType, node: string, input: string, ...within: number[]): PortValue {
    const from = sourceOf(value);
    const wired = from && this.built.get(from.node)?.[from.output];
    if (wired) return converted(wired, type);
    if (type === 'number') return constant(node, input);
    if (type === 'neighbours') return defaultNeighbours(this.self);
    if (!isVector(value)) return nothingOf(type, this.self);
    return converted(new Vec(constant(node, input, ...within, 0), constant(node, input, ...within, 1)), type);
  }
}

/** What one think writes: the steering, and each node's memory. The graph must have been checked. */
export function buildBrain(graph: BrainGraph, scene: FullScene, withGuides = false): Write[] {
  const builder = new BrainBuilder(scene, withGuides);
  for (const node of graph.inUse()) {
    const definition = definitionOf(node.type);
    if (definition) builder.add(node, definition);
  }
  return builder.writes;
}
