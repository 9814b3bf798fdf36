// What the user does to a States node. Its states and transitions belong to Base, as wires do.
import { create } from 'zustand';
import * as chart from '../../graph/edit/chart-edits.ts';
import type { Brain, GraphNode } from '../../graph/model/project.ts';
import { roleOf } from '../../nodes/catalogue.ts';
import { chartOf, MOST_STATES, MOST_TRANSITIONS } from '../../nodes/states/chart.ts';
import { editBase } from '../../state/document.ts';
import { currentBrain, inBrain, select, useFocus } from '../../state/focus.ts';
import { useInspection } from '../../state/inspection.ts';
import { remark } from '../../state/messages.ts';
import { selectedNodes } from '../actions/graph-actions.ts';

/** What is chosen in the diagram, by its id. */
interface Chosen {
  readonly state?: string;
  readonly transition?: string;
}

export const useChosen = create<Chosen>()(() => ({}));

export function choose(chosen: Chosen): void {
  useChosen.setState(chosen, true);
}

export function selectedMachine(): GraphNode | undefined {
  const [only, another] = selectedNodes();
  return !another && roleOf(only) === 'states' ? only : undefined;
}

/** The one whose diagram is on show. */
export function openMachine(): GraphNode | undefined {
  return useFocus.getState().diagram === undefined ? undefined : selectedMachine();
}

/** The diagram shows what the agents are doing, which only inspecting reads. */
export function openDiagram(node = selectedMachine()): void {
  if (!node) return;
  select([node.id]);
  choose({});
  useFocus.setState({ diagram: node.id });
  useInspection.setState({ isOpen: true });
}

export function closeDiagram(): void {
  useFocus.setState(({ diagram }) => ({ diagram: undefined, keysWantedBy: diagram }));
}

export function editChart<Args extends unknown[]>(
  change: (brain: Brain, id: string, ...args: Args) => Brain,
  node: GraphNode,
  ...args: Args
): void {
  editBase(inBrain((brain) => change(brain, node.id, ...args)));
}

export function renameInChart(rename: typeof chart.renameState, node: GraphNode, from: string, to: string): void {
  editBase((base) => rename(base, currentBrain()?.id ?? '', node.id, from, to));
}

export function deleteChosen(node: GraphNode): void {
  const { state, transition } = useChosen.getState();
  if (transition) editChart(chart.removeTransition, node, transition);
  else if (state && chartOf(node.inputs).states.length > 1) editChart(chart.removeState, node, state);
}

function isFull(node: GraphNode, list: 'states' | 'transitions', most: number): boolean {
  const hasNoRoom = chartOf(node.inputs)[list].length >= most;
  if (hasNoRoom) remark(`A States node has at most ${most} ${list}. Put another States node inside one of its states.`);
  return hasNoRoom;
}

/** These two give the new one's id. */
export function addState(node: GraphNode): string | undefined {
  if (isFull(node, 'states', MOST_STATES)) return undefined;
  const state = chart.freshState(node);
  editChart(chart.addState, node, state);
  return state;
}

/** With no `from` it leaves any state. */
export function addTransition(node: GraphNode, from: string | undefined, to: string): string | undefined {
  if (isFull(node, 'transitions', MOST_TRANSITIONS)) return undefined;
  const id = chart.freshTransition(node, to);
  editChart(chart.addTransition, node, { id, ...(from && { from: [from] }), to });
  return id;
}
