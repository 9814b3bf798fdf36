// Edits of a States node's states and transitions. What names a state follows it, and what is wired to one goes with it.
import { definitionOf, roleOf } from '../../nodes/catalogue.ts';
import {
  type Cue,
  chartOf,
  STATE_PARTS,
  socketOf,
  TRANSITION_PARTS,
  type WrittenTransition,
  writtenTransitions,
} from '../../nodes/states/chart.ts';
import { own } from '../../values/json.ts';
import { withMovedAddresses } from '../address/address-edits.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import { freshId } from '../model/ids.ts';
import { stateNames } from '../model/minds.ts';
import type { Brain, GraphNode, Project } from '../model/project.ts';
import { disconnect, withWiresFrom } from './brain-edits.ts';
import { withNameInInputs } from './rename.ts';

interface Lists {
  readonly states: readonly string[];
  readonly transitions: readonly WrittenTransition[];
}

function listsOf({ inputs = {} }: GraphNode): Lists {
  return { states: chartOf(inputs).states, transitions: writtenTransitions(inputs) };
}

/** Changes a States node's lists. A socket that this removes takes its value and its wires with it. */
function withLists(brain: Brain, id: string, change: (lists: Lists) => Partial<Lists>): Brain {
  const node = BrainGraph.of(brain).node(id);
  if (!node || roleOf(node) !== 'states') return brain;
  const listed = { ...node, inputs: { ...node.inputs, ...listsOf(node), ...change(listsOf(node)) } };
  const [before, after] = [definitionOf(node), definitionOf(listed)];
  const isGone = (name: string): boolean =>
    own(before?.inputs, name) !== undefined && own(after?.inputs, name) === undefined;
  const inputs = Object.fromEntries(Object.entries(listed.inputs).filter(([name]) => !isGone(name)));
  const edited = { ...brain, nodes: brain.nodes?.map((other) => (other === node ? { ...node, inputs } : other)) };
  return disconnect(edited, ({ from }) => from.node === id && own(after?.outputs, from.output) === undefined);
}

export function freshState(node: GraphNode): string {
  const { states } = listsOf(node);
  return freshId(
    `state${states.length + 1}`,
    states.map((id) => ({ id })),
  );
}

export function addState(brain: Brain, id: string, state: string): Brain {
  return withLists(brain, id, ({ states }) => ({ states: [...states, state] }));
}

export function startIn(brain: Brain, id: string, first: string): Brain {
  return withLists(brain, id, ({ states }) => ({ states: [first, ...states.filter((state) => state !== first)] }));
}

/** The transitions that enter the state go with it, and so do those that leave no other state. */
export function removeState(brain: Brain, id: string, gone: string): Brain {
  const without = (transition: WrittenTransition): WrittenTransition[] => {
    const from = transition.from === undefined ? undefined : [transition.from].flat().filter((state) => state !== gone);
    return transition.to === gone || from?.length === 0 ? [] : [from ? { ...transition, from } : transition];
  };
  return withLists(brain, id, ({ states, transitions }) => ({
    states: states.filter((state) => state !== gone),
    transitions: transitions.flatMap(without),
  }));
}

/** Such as `toChase`, since a new id is put into camel case. */
export function freshTransition(node: GraphNode, to: string): string {
  return freshId(`to-${to}`, listsOf(node).transitions);
}

export function addTransition(brain: Brain, id: string, transition: WrittenTransition): Brain {
  return withLists(brain, id, ({ transitions }) => ({ transitions: [...transitions, transition] }));
}

export interface TransitionChange {
  /** Null is any state. */
  readonly from?: readonly string[] | null;
  readonly to?: string;
  readonly on?: Cue;
}

export function changeTransition(brain: Brain, id: string, changed: string, change: TransitionChange): Brain {
  const edit = (transition: WrittenTransition): WrittenTransition => {
    const { from, to, on } = { ...transition, ...change };
    return { id: changed, ...(from && { from }), to, ...(on && on !== 'when' && { on }) };
  };
  const edited = withLists(brain, id, ({ transitions }) => ({
    transitions: transitions.map((transition) => (transition.id === changed ? edit(transition) : transition)),
  }));
  // Only a transition that waits takes a wire for its time.
  const isFixed = change.on !== undefined && change.on !== 'after';
  return disconnect(edited, ({ to }) => isFixed && to.node === id && to.input === socketOf(changed, 'after'));
}

export function removeTransition(brain: Brain, id: string, gone: string): Brain {
  return withLists(brain, id, ({ transitions }) => ({ transitions: transitions.filter((other) => other.id !== gone) }));
}

/** Moves a transition one place up the list, so that it is tried sooner. */
export function raiseTransition(brain: Brain, id: string, raised: string): Brain {
  return withLists(brain, id, ({ transitions }) => {
    const place = transitions.findIndex((transition) => transition.id === raised);
    return place > 0
      ? { transitions: transitions.toSpliced(place - 1, 2, ...transitions.slice(place - 1, place + 1).reverse()) }
      : {};
  });
}

/** `sockets` are from the old name to the new. */
function withRenamed(
  project: Project,
  brainId: string,
  id: string,
  sockets: ReadonlyMap<string, string>,
  change: (lists: Lists) => Lists,
): Project {
  const renamed = (name: string): string => sockets.get(name) ?? name;
  const withInputs = (node: GraphNode): GraphNode => {
    const inputs = Object.entries(node.inputs ?? {}).map(([name, value]) => [renamed(name), value]);
    return { ...node, inputs: { ...Object.fromEntries(inputs), ...change(listsOf(node)) } };
  };
  const follow = (node: GraphNode): GraphNode =>
    withWiresFrom(node.id === id ? withInputs(node) : node, (from) =>
      from.node === id ? { node: id, output: renamed(from.output) } : from,
    );
  const brains = project.brains?.map((brain) =>
    brain.id === brainId ? { ...brain, nodes: brain.nodes?.map(follow) } : brain,
  );
  return [...sockets].reduce<Project>(
    (edited, [from, to]) => withMovedAddresses(edited, `${brainId}.${id}.${from}`, `${brainId}.${id}.${to}`),
    { ...project, brains },
  );
}

export function renameTransition(project: Project, brainId: string, id: string, from: string, to: string): Project {
  const sockets = new Map(TRANSITION_PARTS.map((part) => [socketOf(from, part), socketOf(to, part)]));
  return withRenamed(project, brainId, id, sockets, ({ states, transitions }) => ({
    states,
    transitions: transitions.map((transition) => (transition.id === from ? { ...transition, id: to } : transition)),
  }));
}

/** Other nodes and trials follow it too, unless another States node still has a state of the old name. */
export function renameState(project: Project, brainId: string, id: string, from: string, to: string): Project {
  const renamed = (state: string): string => (state === from ? to : state);
  const sockets = new Map(STATE_PARTS.map((part) => [socketOf(from, part), socketOf(to, part)]));
  const edited = withRenamed(project, brainId, id, sockets, ({ states, transitions }) => ({
    states: states.map(renamed),
    transitions: transitions.map((transition) => ({
      ...transition,
      ...(transition.from && { from: [transition.from].flat().map(renamed) }),
      to: renamed(transition.to),
    })),
  }));
  if (stateNames(edited).includes(from)) return edited;
  const trials = edited.trials?.map((trial) => (trial.state === from ? { ...trial, state: to } : trial));
  return withNameInInputs(trials ? { ...edited, trials } : edited, 'stateName', from, to);
}
