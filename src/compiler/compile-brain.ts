import type { ConstantAddress, Term } from '../expr/term.ts';
import { isMachine } from '../graph/model/activity.ts';
import { BrainGraph } from '../graph/model/brain-graph.ts';
import { PortTypes } from '../graph/model/port-types.ts';
import type { Brain, GraphNode } from '../graph/model/project.ts';
import { sourceOf } from '../graph/model/wires.ts';
import { definitionOf, isParameter, roleOf } from '../nodes/catalogue.ts';
import { HAS_OWN_VALUE, OWN_VALUE } from '../nodes/game/parameter.ts';
import { SIGNAL_VALUE } from '../nodes/game/signal.ts';
import { FIRED } from '../nodes/game/trigger.ts';
import { defaultOf } from '../nodes/input.ts';
import { chartOf, transitionTitle } from '../nodes/states/chart.ts';
import { BEGUN_MEMORY, STATE_MEMORY, stateCode, TRANSITION_MEMORY } from '../nodes/states/machine.ts';
import type { BrainPlan, Machine, Origins, Parameter, PlannedNode, Signal } from '../plan/plan.ts';
import { type Program, programOf } from '../plan/program.ts';
import type { FullScene } from '../scene/defaults.ts';
import { own, valueAt } from '../values/json.ts';
import { buildBrain } from './build-brain.ts';
import { originsIn } from './origins.ts';
import { cached, sceneShape } from './program-cache.ts';
import { thinkWrites } from './think-writes.ts';

function constantAt({ node: id, input, within }: ConstantAddress, graph: BrainGraph, scale: number): number {
  const node = graph.node(id);
  const given = valueAt(node?.inputs, [input, ...within]);
  if (typeof given === 'number') return given;
  const spec = own(definitionOf(node)?.inputs, input);
  return spec?.kind === 'number' ? defaultOf(spec, scale) : 0;
}

export function constantsOf({ constants }: Program, graph: BrainGraph, scale: number): Float64Array {
  return Float64Array.from(constants, (address) => constantAt(address, graph, scale));
}

function plannedNode(node: GraphNode): PlannedNode {
  const { id, type, label } = node;
  const { title = type, inputs = {} } = definitionOf(node) ?? {};
  const path = node.inputs?.path;
  const wired = Object.keys(inputs).filter((name) => sourceOf(own(node.inputs, name)));
  return { id, type, title, label, inputs, wired, path: typeof path === 'string' ? path : undefined };
}

/** The names under which a node keeps a number, or the two parts of a vector. */
function memoriesOf(id: string, name: string, isVector: boolean): string[] {
  return (isVector ? ['X', 'Y'] : ['']).map((part) => `${id}.${name}${part}`);
}

function signalOf(node: GraphNode, graph: BrainGraph): Signal {
  const { id, inputs } = node;
  const types = PortTypes.of(graph);
  const isVector = types.ofInputs(node).get('value') === 'vector';
  const isBoolean = types.ofOutput(sourceOf(inputs?.value)) === 'boolean';
  return {
    name: id,
    type: isVector ? 'vector' : isBoolean ? 'boolean' : 'number',
    tint: inputs?.tint as string | undefined,
    memories: memoriesOf(id, SIGNAL_VALUE, isVector),
  };
}

function parameterOf(node: GraphNode): Parameter {
  const { id } = node;
  const isVector = roleOf(node) === 'vectorParameter';
  return { name: id, isVector, own: memoriesOf(id, OWN_VALUE, isVector), hasOwn: `${id}.${HAS_OWN_VALUE}` };
}

function machineOf({ id, inputs = {} }: GraphNode): Machine {
  const { states, transitions } = chartOf(inputs);
  return {
    id,
    states: states.map((name) => ({
      name,
      code: stateCode(name),
      hasWayIn: transitions.some(({ from, to }) => to === name && from.some((state) => state !== name)),
      hasWayOut: transitions.some(({ from, to }) => to !== name && from.includes(name)),
    })),
    transitions: transitions.map((transition, index) => `transition ${index + 1}, ${transitionTitle(transition)}`),
    memories: {
      state: `${id}.${STATE_MEMORY}`,
      hasBegun: `${id}.${BEGUN_MEMORY}`,
      transition: `${id}.${TRANSITION_MEMORY}`,
    },
  };
}

function compileThink(
  graph: BrainGraph,
  scene: FullScene,
): { program: Program; outermost?: string; origins(): Origins } {
  const built = buildBrain(graph, scene);
  const merged = new Map<Term, Term>();
  return {
    program: programOf(thinkWrites(built), { merged }),
    outermost: built.outermost?.node.id,
    origins: () => originsIn(built, merged),
  };
}

const lastPlans = new WeakMap<Brain, { readonly forScene: string; readonly plan: BrainPlan }>();

/** The brain must have been checked and expanded. */
export function compileBrain(brain: Brain, scene: FullScene): BrainPlan {
  const forScene = `${scene.scale} ${sceneShape(scene)}`;
  const last = lastPlans.get(brain);
  if (last?.forScene === forScene) return last.plan;
  const graph = BrainGraph.of(brain);
  const { program, outermost, origins } = cached('think', graph, scene, () => compileThink(graph, scene));
  const machines = graph.inUse().filter(isMachine).map(machineOf);
  const triggers = graph.nodes.filter((node) => roleOf(node) === 'trigger');
  const plan: BrainPlan = {
    id: brain.id,
    think: program,
    constants: constantsOf(program, graph, scene.scale),
    nodes: graph.nodes.map(plannedNode),
    signals: graph.nodes.filter((node) => roleOf(node) === 'signal').map((node) => signalOf(node, graph)),
    parameters: graph.nodes.filter(isParameter).map(parameterOf),
    triggers: new Map(triggers.map(({ id }) => [id, `${id}.${FIRED}`])),
    machines,
    outermost: machines.find(({ id }) => id === outermost),
    origins,
  };
  lastPlans.set(brain, { forScene, plan });
  return plan;
}
