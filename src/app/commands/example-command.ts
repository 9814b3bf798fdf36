import { isUnsaved, useDocument } from '../../state/document.ts';
import { openExample } from '../files/open-actions.ts';
import { projectName } from '../files/stored-project.ts';
import { CLASSICS, exampleProject } from '../gallery/examples.ts';
import type { Command } from './command.ts';

function classicKeyRefusal(): string | undefined {
  const state = useDocument.getState();
  if (state.origin.exampleId !== undefined && !isUnsaved(state)) return undefined;
  return 'Keys 1 to 9 open scenes only from an unedited example. Press G for the gallery.';
}

export function exampleCommand(id: string): Command {
  const key = CLASSICS.indexOf(id) + 1;
  return {
    // An example is parsed only once its name is wanted.
    get label() {
      return projectName(exampleProject(id));
    },
    keys: key > 0 ? [String(key)] : [],
    keyRefusal: classicKeyRefusal,
    run: () => openExample(id),
  };
}
