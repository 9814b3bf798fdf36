// One table feeds the menus and the keys.
import { deleteSelection, selectAll, selectedNodes, toggleMuted } from '../editor/graph-actions.ts';
import { isUnsaved, useDocument } from '../state/document.ts';
import { reveal, useFocus } from '../state/focus.ts';
import { redo, undo } from '../state/history.ts';
import { restart, togglePlaying } from '../state/playback.ts';
import { endTour, useTour } from '../state/tour.ts';
import { CLASSICS, exampleProject, FIRST_EXAMPLE } from './examples.ts';
import { chooseAndOpen, openExample, projectName, save, startNew } from './file-actions.ts';

export interface Command {
  readonly label: string;
  /** Such as "Mod+Shift+Z", where Mod is Ctrl, or Cmd on a Mac. Menus show the first. */
  readonly keys?: readonly string[];
  /** Its keys work from inside a text field too. */
  readonly worksWhileTyping?: boolean;
  /** Why its keys do nothing just now, though its menu item works. */
  keyRefusal?(): string | undefined;
  isEnabled?(): boolean;
  run(): unknown;
}

export interface Menu {
  readonly title: string;
  /** In groups, with a line between them. */
  readonly groups: readonly (readonly Command[])[];
}

const history = useDocument.temporal.getState;

/** A graph that is out of sight is not to be edited by a stray key. */
function seesGraph(): boolean {
  return useFocus.getState().maximised !== 'preview';
}

function hasSelection(): boolean {
  const { nodes, wires } = useFocus.getState();
  return seesGraph() && nodes.size + wires.size > 0;
}

function classicKeyRefusal(): string | undefined {
  const state = useDocument.getState();
  if (state.origin.exampleId !== undefined && !isUnsaved(state)) return undefined;
  return 'Keys 1 to 9 open scenes only from an unedited example. Press G for the gallery.';
}

function backOut(): void {
  if (useTour.getState().isTouring) endTour();
  else useFocus.setState({ maximised: undefined });
}

function exampleCommand(id: string): Command {
  return { label: projectName(exampleProject(id)), run: () => openExample(id) };
}

const fileCommands: readonly Command[] = [
  { label: 'New…', run: startNew },
  { label: 'Open…', keys: ['Mod+O'], worksWhileTyping: true, run: chooseAndOpen },
  { label: 'Save', keys: ['Mod+S'], worksWhileTyping: true, run: save },
];
const historyCommands: readonly Command[] = [
  { label: 'Undo', keys: ['Mod+Z'], isEnabled: () => history().pastStates.length > 0, run: undo },
  { label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], isEnabled: () => history().futureStates.length > 0, run: redo },
];
const selectionCommands: readonly Command[] = [
  { label: 'Select all', keys: ['Mod+A'], isEnabled: seesGraph, run: selectAll },
  {
    label: 'Mute or unmute',
    keys: ['M'],
    isEnabled: () => seesGraph() && selectedNodes().length > 0,
    run: toggleMuted,
  },
  { label: 'Delete', keys: ['Delete', 'Backspace'], isEnabled: hasSelection, run: deleteSelection },
];
const viewCommands: readonly Command[] = [
  { label: 'Fit the brain', keys: ['F'], run: () => reveal() },
  {
    label: 'End the tour, or show all panes',
    keys: ['Escape'],
    isEnabled: () => useTour.getState().isTouring || useFocus.getState().maximised !== undefined,
    run: backOut,
  },
];
const playCommands: readonly Command[] = [
  { label: 'Play or pause', keys: ['Space'], run: togglePlaying },
  { label: 'Restart', keys: ['R'], run: restart },
];
const galleryCommand: Command = {
  label: 'Gallery…',
  keys: ['G'],
  run: () => useFocus.setState({ showsGallery: true }),
};
const classicCommands = CLASSICS.map(
  (id, index): Command => ({ ...exampleCommand(id), keys: [String(index + 1)], keyRefusal: classicKeyRefusal }),
);

export const menus: readonly Menu[] = [
  { title: 'File', groups: [fileCommands] },
  { title: 'Edit', groups: [historyCommands, selectionCommands] },
  { title: 'View', groups: [viewCommands, playCommands] },
  { title: 'Examples', groups: [[galleryCommand], [FIRST_EXAMPLE, 'flock'].map(exampleCommand), classicCommands] },
];
