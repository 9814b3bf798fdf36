// Follows the open document's file as other programs change it.
import { layOut } from '../../editor/placing/layout.ts';
import { openProject } from '../../graph/open.ts';
import { ProjectError } from '../../graph/problem.ts';
import { NO_FILE } from '../../graph/served-file.ts';
import { doubtSaved, isUnsaved, markUnsaved, type Origin, reloadDocument, useDocument } from '../../state/document.ts';
import { ask, remark, setNotice, useMessages } from '../../state/messages.ts';
import { hasEditedDraft, switchDraft } from '../drafts/draft-keeper.ts';
import { type DiskFile, diskFileAt, inTurn } from './disk-file.ts';
import { downloadProject } from './download.ts';

const LOOK_MILLISECONDS = 1000;

/** The last change that the user was told of, so that they are told once. */
let known: { readonly origin: Origin; readonly revision: string } | undefined;

function warn(text: string): void {
  doubtSaved();
  setNotice('file', { text, action: { label: 'Download a copy', run: downloadProject } });
}

function isFreeToAct(origin: Origin): boolean {
  const state = useDocument.getState();
  return state.origin === origin && !state.isDrafting && !useMessages.getState().asked;
}

async function takeChange(file: DiskFile, origin: Origin): Promise<void> {
  const { bytes, revision } = await file.read();
  if (!isFreeToAct(origin)) return;
  known = { origin, revision };
  const { project, hasComments } = openProject(bytes);
  const changed = { ...origin, revision, hasComments };
  setNotice('file', undefined);
  doubtSaved();
  const answer = isUnsaved(useDocument.getState())
    ? await ask({
        title: `${origin.fileName} has changed on disk`,
        lines: ['You have edits that are not saved. If you reload, Undo brings them back.'],
        choices: [
          { answer: 'keep', label: 'Keep my edits' },
          { answer: 'reload', label: 'Reload', tone: 'primary' },
        ],
      })
    : 'reload';
  if (useDocument.getState().origin !== origin) return;
  if (answer === 'keep') markUnsaved(changed);
  if (answer !== 'reload') return;
  // What was made here stays under Recent, whatever the file now holds.
  if (hasEditedDraft()) switchDraft();
  reloadDocument(layOut(project), changed);
  remark(`${origin.fileName} changed on disk, and was reloaded.`, 'info');
}

async function compare(file: DiskFile, origin: Origin, revision: string): Promise<void> {
  if (revision === origin.revision) {
    known = undefined;
    setNotice('file', undefined);
  } else if (revision === NO_FILE) {
    known = undefined;
    warn(`${origin.fileName} is no longer on disk. Save writes it again.`);
  } else if (known?.origin !== origin || known.revision !== revision) {
    await takeChange(file, origin).catch((failure: unknown) => {
      if (!(failure instanceof ProjectError)) throw failure;
      warn(`${origin.fileName} has changed on disk, and cannot be opened: ${failure.message.split('\n')[0]}`);
    });
  }
}

async function look(): Promise<void> {
  const { origin } = useDocument.getState();
  if (!origin.home || document.hidden) return;
  const file = diskFileAt(origin.home);
  const revision = await file.revision().catch((failure: Error) => failure);
  if (!isFreeToAct(origin)) return;
  if (typeof revision === 'string') await compare(file, origin, revision);
  // After a reload of the page a handle cannot be read until Save has asked for leave, and that is no fault.
  else if ('servedId' in origin.home) warn(`${origin.fileName} cannot be saved: ${revision.message}`);
}

export function watchFile(): void {
  const lookAgain = (): unknown => inTurn(look).finally(() => setTimeout(lookAgain, LOOK_MILLISECONDS));
  useDocument.subscribe(({ generation }, before) => generation !== before.generation && setNotice('file', undefined));
  lookAgain();
}
