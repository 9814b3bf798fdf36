// Reads and drives the editor with no browser. A test that pastes mocks the clipboard with fake-clipboard.ts.
import { pasteNodes } from '../../src/editor/actions/clipboard-actions.ts';
import { resolveAddress } from '../../src/graph/address/resolve-address.ts';
import { openProject } from '../../src/graph/file/open.ts';
import { currentProject, useDocument } from '../../src/state/document.ts';
import { currentBrain } from '../../src/state/focus.ts';
import { useMessages } from '../../src/state/messages.ts';
import { clipboard } from './fake-clipboard.ts';

export const base = () => useDocument.getState().committed;
export const shown = (address) => resolveAddress(currentProject(), address).value;
export const shownIds = () => currentBrain().nodes.map(({ id }) => id);
export const lastRemark = () => useMessages.getState().remark?.text;
export const paste = () => pasteNodes(openProject(clipboard.text).project, undefined);
