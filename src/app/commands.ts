// One table feeds the menus and the keys.
import { deleteSelection, selectAll, selectedNodes, toggleMuted } from '../editor/graph-actions.ts';
import { redo, undo, useDocument } from '../state/document.ts';
import { reveal, useFocus } from '../state/focus.ts';
import { restart, togglePlaying } from '../state/playback.ts';
import { examples } from './examples.ts';
import { chooseAndOpen, openExample, save, startNew } from './file-actions.ts';

export interface Command {
  readonly label: string;
  /** Such as "Mod+Shift+Z", where Mod is Ctrl, or Cmd on a Mac. Menus show the first. */
  readonly keys?: readonly string[];
  /** Its keys work from inside a text field too. */
  readonly worksWhileTyping?: boolean;
  isEnabled?(): boolean;
  run(): unknown;
}

export interface Menu {
  readonly title: string;
  readonly commands: readonly Command[];
}

function hasSelection(): boolean {
  return selectedNodes().length > 0 || useFocus.getState().wires.size > 0;
}

const history = useDocument.temporal.getState;

export const menus: readonly Menu[] = [
  {
    title: 'File',
    commands: [
      { label: 'New…', run: startNew },
      { label: 'Open…', keys: ['Mod+O'], worksWhileTyping: true, run: chooseAndOpen },
      { label: 'Save', keys: ['Mod+S'], worksWhileTyping: true, run: save },
    ],
  },
  {
    title: 'Edit',
    commands: [
      { label: 'Undo', keys: ['Mod+Z'], isEnabled: () => history().pastStates.length > 0, run: undo },
      { label: 'Redo', keys: ['Mod+Shift+Z', 'Mod+Y'], isEnabled: () => history().futureStates.length > 0, run: redo },
      { label: 'Select all', keys: ['Mod+A'], run: selectAll },
      { label: 'Mute or unmute', keys: ['M'], isEnabled: () => selectedNodes().length > 0, run: toggleMuted },
      { label: 'Delete', keys: ['Delete', 'Backspace'], isEnabled: hasSelection, run: deleteSelection },
    ],
  },
  {
    title: 'View',
    commands: [
      { label: 'Fit the brain', keys: ['F'], run: () => reveal() },
      { label: 'Play or pause', keys: ['Space'], run: togglePlaying },
      { label: 'Restart', keys: ['R'], run: restart },
    ],
  },
  {
    title: 'Examples',
    commands: examples.map((example) => ({ label: example.title, run: () => openExample(example) })),
  },
];
