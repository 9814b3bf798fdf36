// Follows the open document's file as other programs change it.
import { layOut } from '../../editor/placing/layout.ts';
import { type OpenedProject, openProject } from '../../graph/file/open.ts';
import { NO_FILE } from '../../graph/file/served-file.ts';
import {
  isUnsaved,
  markSaveUncertain,
  markUnsaved,
  type Origin,
  reloadDocument,
  useDocument,
} from '../../state/document.ts';
import { ask, remark, setNotice, useMessages } from '../../state/messages.ts';
import { ProjectError } from '../../values/wording.ts';
import { hasEditedDraft, switchDraft } from '../drafts/draft-keeper.ts';
import { type DiskFile, diskFileAt, inTurn } from './disk-file.ts';
import { downloadProject } from './download.ts';

const LOOK_MILLISECONDS = 1000;

/** The last change that the user was told of, so that they are told once. */
let known: { readonly origin: Origin; readonly revision: string } | undefined;

function warn(text: string): void {
  markSaveUncertain();
  setNotice('file', { text, action: { label: 'Download a copy', run: downloadProject } });
}

function isFreeToAct(origin: Origin): boolean {
  const state = useDocument.getState();
  const isTyping = document.activeElement?.matches('[data-untouched="false"]');
  return state.origin === origin && !state.isTentative && !isTyping && !useMessages.getState().asked;
}

function reload({ project, hasComments }: OpenedProject, origin: Origin): void {
  // What was made here stays under Recent, as a draft that is in no file.
  if (hasEditedDraft()) {
    markUnsaved();
    switchDraft();
  }
  reloadDocument(layOut(project), { ...origin, hasComments });
  setNotice('file', undefined);
  remark(`${origin.fileName} changed on disk, and was reloaded.`, 'info');
}

async function takeChange(file: DiskFile, origin: Origin): Promise<void> {
  const { bytes, revision } = await file.read();
  if (!isFreeToAct(origin)) return;
  known = { origin, revision };
  const opened = openProject(bytes);
  const run = (): void => reload(opened, { ...origin, revision });
  if (!isUnsaved(useDocument.getState())) return run();
  markUnsaved();
  setNotice('file', {
    text: `${origin.fileName} has changed on disk. Save will ask before it replaces that.`,
    action: { label: 'Reload it', run },
  });
  const answer = await ask({
    title: `${origin.fileName} has changed on disk`,
    lines: ['You have edits that are not saved. If you reload, Undo brings them back.'],
    choices: [{ answer: 'reload', label: 'Reload', tone: 'primary' }],
    backOut: 'Keep my edits',
  });
  if (answer && useDocument.getState().origin === origin) run();
}

async function compare(file: DiskFile, origin: Origin, revision: string): Promise<void> {
  if (revision === origin.revision) {
    known = undefined;
    setNotice('file', undefined);
  } else if (revision === NO_FILE) {
    known = undefined;
    if (hasEditedDraft()) markUnsaved();
    warn(`${origin.fileName} is no longer on disk. Save writes it again.`);
  } else if (known?.origin !== origin || known.revision !== revision) {
    await takeChange(file, origin).catch((failure: unknown) => {
      if (!(failure instanceof ProjectError)) throw failure;
      warn(`${origin.fileName} has changed on disk, and cannot be opened: ${failure.message.split('\n')[0]}`);
    });
  }
}

/** Looks at the file once. */
export async function look(): Promise<void> {
  const { origin } = useDocument.getState();
  if (!origin.home || document.hidden) return;
  const file = diskFileAt(origin.home);
  const revision = await file.revision().catch((failure: Error) => failure);
  if (!isFreeToAct(origin)) return;
  if (typeof revision === 'string') await compare(file, origin, revision);
  else if ('servedId' in origin.home) warn(`${origin.fileName} cannot be saved: ${revision.message}`);
  // After a reload of the page a handle cannot be read until Save has asked for leave, and that is no fault.
  else markSaveUncertain();
}

export function watchFile(): void {
  const lookAgain = (): unknown => inTurn(look).finally(() => setTimeout(lookAgain, LOOK_MILLISECONDS));
  useDocument.subscribe(({ generation }, before) => generation !== before.generation && setNotice('file', undefined));
  lookAgain();
}
