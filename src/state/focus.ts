// What the user is looking at. None of it is saved, or undone.

import { create } from 'zustand';
import { commentKey } from '../graph/edit/comment-edits.ts';
import type { Brain, GraphNode, Project } from '../graph/model/project.ts';
import { steeringGroupFor } from '../scene/spawning.ts';
import { withValueAt } from '../values/json.ts';
import { currentProject, endGesture, type ProjectEdit, useDocument } from './document.ts';

type InspectorSubject = 'selection' | 'scene';
export type SheetName = 'gallery' | 'drafts' | 'keys' | 'export' | 'import';
export type PaneName = 'graph' | 'preview' | 'drawer';

interface FocusState {
  readonly brainId?: string;
  readonly groupId?: string;
  /** The way into the subgraph that is on the canvas, from the outermost brain. */
  readonly entered: readonly { readonly brain: string; readonly use: string }[];
  /** The selected nodes' ids, and the selected comments' keys. */
  readonly nodes: ReadonlySet<string>;
  readonly wires: ReadonlySet<string>;
  /** What the inspector was last asked to show. */
  readonly inspector?: InspectorSubject;
  readonly maximised?: PaneName;
  readonly sheet?: SheetName;
  /** Undefined leaves it to the size of the brain. */
  readonly showsMinimap?: boolean;
  /** The soloed behaviour of the shown brain. */
  readonly solo?: string;
  /** The States node of the shown brain that is open as a diagram. */
  readonly diagram?: string;
  /** The node or comment whose label is being typed on the canvas. */
  readonly renaming?: string;
  /** The node that is to take the keyboard's focus, as soon as it is drawn. */
  readonly keysWantedBy?: string;
  /**
   * A new object asks the canvas to bring these nodes into view, or all of them if there are none. With `isGentle` the
   * view only widens, and only if it must.
   */
  readonly reveal?: { readonly nodes: readonly string[]; readonly isGentle?: boolean };
}

const atOpening: FocusState = {
  brainId: undefined,
  groupId: undefined,
  entered: [],
  nodes: new Set(),
  wires: new Set(),
  inspector: undefined,
  solo: undefined,
  diagram: undefined,
  renaming: undefined,
};

export const useFocus = create<FocusState>()(() => atOpening);

function leadsTo({ brains = [] }: Project, entered: FocusState['entered'], subgraphId: string | undefined): boolean {
  const nodesOf = (brainId: string | undefined): GraphNode[] | undefined =>
    brains.find(({ id }) => id === brainId)?.nodes;
  return entered.every(({ brain, use }, depth) => {
    const inner = entered[depth + 1]?.brain ?? subgraphId;
    return nodesOf(inner) && nodesOf(brain)?.some(({ id, subgraph }) => id === use && subgraph === inner);
  });
}

useDocument.subscribe((state, before) => {
  const focus = useFocus.getState();
  const { brainId, entered } = focus;
  if (state.generation !== before.generation) useFocus.setState(atOpening);
  // An undo can take away the subgraph that is open, or a use on the way into it.
  else if (entered[0] && !leadsTo(state.project, entered, brainId))
    useFocus.setState({ brainId: entered[0].brain, entered: [], solo: undefined });
  // A preset can give the group another brain, whose nodes may have the same ids.
  else if (
    state.presetId !== before.presetId &&
    shownBrain(state.project, focus)?.id !== shownBrain(before.project, focus)?.id
  )
    useFocus.setState({ solo: undefined, nodes: new Set(), wires: new Set(), renaming: undefined });
});

// A diagram stays open only while its node is the one that is selected.
useFocus.subscribe(({ diagram, nodes }) => {
  if (diagram !== undefined && !(nodes.size === 1 && nodes.has(diagram))) useFocus.setState({ diagram: undefined });
});

useFocus.subscribe(({ renaming }, before) => {
  if (before.renaming !== undefined && renaming === undefined) endGesture();
});

/** The place in the scene's list of the previewed group, or -1. */
export function groupIndex({ scene }: Project, { groupId }: Pick<FocusState, 'groupId'>): number {
  const groups = scene?.groups ?? [];
  const chosen = groups.findIndex(({ id }) => id === groupId);
  return chosen < 0 && groups.length > 0 ? 0 : chosen;
}

/** The brain on the canvas: the one chosen, or else the previewed group's. Only the project as shown can tell. */
function shownBrain(project: Project, focus: Pick<FocusState, 'brainId' | 'groupId'>): Brain | undefined {
  const { brains = [], scene } = project;
  const groups = scene?.groups ?? [];
  const ofGroup = groups[steeringGroupFor(groups, groupIndex(project, focus))]?.brain;
  const withId = (wanted: string | undefined): Brain | undefined => brains.find(({ id }) => id === wanted);
  return withId(focus.brainId) ?? withId(ofGroup) ?? brains[0];
}

/** The shown brain, or the one from which the shown subgraph was entered. */
export function outermostBrainId(focus = useFocus.getState()): string | undefined {
  return focus.entered[0]?.brain ?? shownBrain(currentProject(), focus)?.id;
}

export function currentBrain(): Brain | undefined {
  return shownBrain(currentProject(), useFocus.getState());
}

/** The brain that is on the canvas, as another version of the project has it. Base may give its group another. */
export function currentBrainIn(project: Project): Brain | undefined {
  const id = currentBrain()?.id;
  return project.brains?.find((brain) => brain.id === id);
}

export function useShownBrain(): Brain | undefined {
  const project = useDocument((state) => state.project);
  return useFocus((focus) => shownBrain(project, focus));
}

export function useShownBrainId(): string | undefined {
  const brainId = useFocus((focus) => focus.brainId);
  const groupId = useFocus((focus) => focus.groupId);
  return useDocument(({ project }) => shownBrain(project, { brainId, groupId })?.id);
}

export function useGroupIndex(): number {
  const groupId = useFocus((focus) => focus.groupId);
  return useDocument(({ project }) => groupIndex(project, { groupId }));
}

/** Turns an edit of the shown brain into an edit of the project. */
export function inBrain(change: (brain: Brain) => Brain): ProjectEdit {
  return (project) => {
    const brain = currentBrainIn(project);
    return brain ? withValueAt(project, ['brains', project.brains?.indexOf(brain) ?? 0], change(brain)) : project;
  };
}

function keysIn({ nodes = [], notes = [], frames = [] }: Brain): string[] {
  return [
    ...nodes.map(({ id }) => id),
    ...notes.map(({ id }) => commentKey('note', id)),
    ...frames.map(({ id }) => commentKey('frame', id)),
  ];
}

export function select(nodes: Iterable<string>, wires: Iterable<string> = []): void {
  const chosen = new Set(nodes);
  const { renaming = '', inspector } = useFocus.getState();
  useFocus.setState({
    renaming: chosen.has(renaming) ? renaming : undefined,
    nodes: chosen,
    wires: new Set(wires),
    inspector: chosen.size > 0 ? 'selection' : inspector,
  });
}

/** Undefined while there is nothing to show, and so no inspector. */
export function useInspectorSubject(): InspectorSubject | undefined {
  const inspector = useFocus((focus) => focus.inspector);
  const selected = useFocus((focus) => focus.nodes);
  const brainId = useShownBrainId();
  // An undo can take away what is selected.
  const hasSelection = useDocument(({ project }) => {
    const brain = project.brains?.find(({ id }) => id === brainId);
    return brain !== undefined && selected.size > 0 && keysIn(brain).some((key) => selected.has(key));
  });
  return inspector === 'selection' && !hasSelection ? undefined : inspector;
}

/** Whether no other pane is maximised over this one. */
export function isInSight(pane: PaneName): boolean {
  return (useFocus.getState().maximised ?? pane) === pane;
}

export function uncover(pane: PaneName): void {
  if (!isInSight(pane)) useFocus.setState({ maximised: undefined });
}

export function closeInspector(): void {
  useFocus.setState({ inspector: undefined });
}

export function toggleSceneSettings(): void {
  // Under a maximised pane they are out of sight, and so as good as shut.
  useFocus.setState(({ inspector, maximised }) => ({
    inspector: inspector === 'scene' && !maximised ? undefined : 'scene',
    maximised: undefined,
  }));
}

export function focusGroup(groupId: string): void {
  useFocus.setState({ groupId, brainId: undefined, entered: [], solo: undefined, nodes: new Set(), wires: new Set() });
}

/** The preview follows, to a group that this brain drives. */
export function focusBrain(brainId: string): void {
  if (currentBrain()?.id === brainId) return;
  const driven = currentProject().scene?.groups?.find(({ brain }) => brain === brainId);
  useFocus.setState(({ groupId }) => ({
    brainId,
    entered: [],
    groupId: driven?.id ?? groupId,
    solo: undefined,
    nodes: new Set(),
    wires: new Set(),
  }));
}

export function reveal(...nodes: string[]): void {
  useFocus.setState({ reveal: { nodes } });
}

export function keepInView(...nodes: string[]): void {
  useFocus.setState({ reveal: { nodes, isGentle: true } });
}

/** Selects what was just made, in view, and with the keys on the first. */
export function present(...nodes: string[]): void {
  select(nodes);
  keepInView(...nodes);
  useFocus.setState({ keysWantedBy: nodes[0] });
}

export function showSheet(sheet?: SheetName): void {
  useFocus.setState({ sheet });
}
