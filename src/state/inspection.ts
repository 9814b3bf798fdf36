// What the user has asked to see of the run. None of it is saved, and none of it changes the run.

import { create } from 'zustand';
import type { Project } from '../graph/model/project.ts';
import { INSIDE } from '../graph/subgraphs/expand.ts';
import type { Colouring } from '../replay/observers/shades.ts';
import type { Trail } from '../replay/trail.ts';
import type { AgentId } from '../runtime/population/population.ts';
import { fullScene } from '../scene/defaults.ts';
import { lastSerialOf } from '../scene/spawning.ts';
import { currentProject, useDocument } from './document.ts';
import { focusGroup, groupIndex, outermostBrainId, useFocus } from './focus.ts';

export type DrawerTab = 'plots' | 'hints' | 'trials';

interface InspectionState {
  /** The timeline and the drawer are on show, and one agent of the previewed group is read. */
  readonly isOpen: boolean;
  readonly tab: DrawerTab;
  /** That agent's serial number. */
  readonly serial: number;
  /** The node that the pointer is on, or whose arrow it is on. */
  readonly lit?: string;
  /** The plotted ports of the shown brain, as `node.output`. */
  readonly pins: readonly string[];
  /** As a multiple of real time. */
  readonly speed: number;
  /** The arrows are drawn longer, for forces that are far under the max force. */
  readonly magnifies: boolean;
  readonly colouring: Colouring;
  readonly showsSeeds: boolean;
  readonly pinnedRun?: Trail;
}

const atOpening = {
  serial: 0,
  lit: undefined,
  pins: [],
  colouring: 'group',
  showsSeeds: false,
  pinnedRun: undefined,
} as const;

export const useInspection = create<InspectionState>()(() => ({
  ...atOpening,
  isOpen: false,
  tab: 'plots',
  speed: 1,
  magnifies: false,
}));

useDocument.subscribe(({ generation }, before) => {
  if (generation !== before.generation) useInspection.setState(atOpening);
});

useFocus.subscribe((focus, before) => {
  const project = currentProject();
  if (groupIndex(project, focus) !== groupIndex(project, before)) useInspection.setState({ serial: 0 });
  if (outermostBrainId(focus) !== outermostBrainId(before)) useInspection.setState({ pins: [], lit: undefined });
});

/** Undefined while nothing is inspected. In a group that an edit has made smaller, it is the last agent. */
export function inspectedAgent(project: Project = currentProject()): AgentId | undefined {
  const { isOpen, serial } = useInspection.getState();
  const group = groupIndex(project, useFocus.getState());
  const members = isOpen ? fullScene(project).groups[group] : undefined;
  return members && { group, serial: Math.max(0, Math.min(serial, lastSerialOf(members))) };
}

export function inspectedBrainId(): string | undefined {
  return currentProject().scene?.groups?.[inspectedAgent()?.group ?? -1]?.brain;
}

/** What the ids on the canvas start with, once the outermost brain is expanded. */
export function enteredPrefix(): string {
  const { entered } = useFocus.getState();
  return entered.map(({ use }) => use + INSIDE).join('');
}

/** The same, but only if that brain drives the inspected agent. */
export function inspectedPrefix(): string | undefined {
  const driving = inspectedBrainId();
  return driving !== undefined && driving === outermostBrainId() ? enteredPrefix() : undefined;
}

export function inspect({ group, serial }: AgentId): void {
  const project = currentProject();
  const { id, brain } = project.scene?.groups?.[group] ?? {};
  const focus = useFocus.getState();
  const isOnShow = groupIndex(project, focus) === group && outermostBrainId() === brain;
  if (id !== undefined && !isOnShow) focusGroup(id);
  useInspection.setState({ isOpen: true, serial });
}

export function toggleInspecting(): void {
  useInspection.setState(({ isOpen }) => ({ isOpen: !isOpen, speed: 1, lit: undefined }));
  if (useFocus.getState().maximised === 'drawer') useFocus.setState({ maximised: undefined });
}

export function toggleMagnifying(): void {
  useInspection.setState(({ magnifies }) => ({ magnifies: !magnifies }));
}

export function togglePin(port: string): void {
  useInspection.setState(({ pins }) => ({
    tab: 'plots',
    pins: pins.includes(port) ? pins.filter((pin) => pin !== port) : [...pins, port],
  }));
}

export function light(node: string | undefined): void {
  const { isOpen, lit } = useInspection.getState();
  if (isOpen && lit !== node) useInspection.setState({ lit: node });
}
