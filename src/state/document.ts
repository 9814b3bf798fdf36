// The open project and its history. It is the one truth: the graph and the preview are views of it.

import { dequal } from 'dequal/lite';
import { temporal } from 'zundo';
import { create } from 'zustand';
import { editUnderPreset, withoutStaleAddresses } from '../graph/address/preset-edits.ts';
import { overlay } from '../graph/address/presets.ts';
import { checkFields } from '../graph/check/check-fields.ts';
import { checkIdsAndLimits } from '../graph/check/check-project.ts';
import { exceedsFileLimit } from '../graph/file/decode.ts';
import { FORMAT_VERSION, type Preset, type Project } from '../graph/model/project.ts';
import { linked } from '../graph/subgraphs/link.ts';
import { withValueAt } from '../values/json.ts';
import { remark } from './messages.ts';

/** A file on disk that Save can write to: one that the browser has a handle on, or the one that `scurry edit` serves. */
export type Home = { readonly handle: FileSystemFileHandle } | { readonly servedId: string };

/** Where the project came from. Drafts store this, so a field may be added but not changed. */
export interface Origin {
  readonly fileName?: string;
  readonly exampleId?: string;
  readonly home?: Home;
  /** Names what the file held when it was last read or written. */
  readonly revision?: string;
  /** The file has JSON comments, and the user has not yet been told that saving drops them. */
  readonly hasComments?: boolean;
  /** Undo has gone back to before a change that another program made to the file, so saving would erase that change. */
  readonly lacksOutsideChange?: boolean;
}

interface DocumentState {
  /** What is shown: `committed`, with the chosen preset laid over it and any drag that is under way. */
  readonly project: Project;
  /** What the history keeps, and Save writes. */
  readonly committed: Project;
  /** As it was last opened or saved. Undefined when no file is known to hold any step of the history. */
  readonly saved: Project | undefined;
  /** How `saved` left the page, if it did. A page cannot know what became of a download. */
  readonly savedBy: 'writing' | 'download' | undefined;
  /** The number of the last reload of the file that `committed` comes after. The history keeps it with each step. */
  readonly lastReload: number;
  /** The same for what the file holds. */
  readonly lastReloadInFile: number;
  /** The preview's settings as the file has them, so that a reload can tell which were changed from outside. */
  readonly previewInFile: Project['preview'];
  readonly presetId: string | undefined;
  /** Counts the presets that the user chose, as opposed to those that undo went to. */
  readonly presetChoices: number;
  readonly isTentative: boolean;
  readonly origin: Origin;
  /** Counts the projects opened, so that views can tell a new one from an edit. */
  readonly generation: number;
}

export type ProjectEdit = (project: Project) => Project;

const MOST_UNDOS = 500;
const IMAGES_TOO_LARGE =
  'With that image the project would be over the limit of 16 MB. Make it smaller, save it as JPEG or WebP, or remove another.';

type History = Pick<ReturnType<typeof useDocument.temporal.getState>, 'pastStates' | 'futureStates'>;

/** While one is under way, its edits are one step of the history. `before` is the history as the gesture found it. */
let gesture: { hasStep: boolean; readonly before: History } | undefined;

let reloads = 0;

function opened(project: Project, origin: Origin, generation: number): DocumentState {
  return {
    project,
    committed: project,
    saved: project,
    savedBy: undefined,
    lastReload: 0,
    lastReloadInFile: origin.lacksOutsideChange ? ++reloads : 0,
    previewInFile: undefined,
    presetId: undefined,
    presetChoices: 0,
    isTentative: false,
    origin,
    generation,
  };
}

export const useDocument = create<DocumentState>()(
  temporal(() => opened({ format: 'scurry', version: FORMAT_VERSION }, {}, 0), {
    limit: MOST_UNDOS,
    partialize: ({ committed, lastReload }) => ({ committed, lastReload }),
    equality: (past, present) => past.committed === present.committed,
  }),
);

function presetIn({ presets }: Project, presetId: string | undefined): Preset | undefined {
  return presets?.find(({ id }) => id === presetId);
}

export function chosenPreset({ committed, presetId }: DocumentState): Preset | undefined {
  return presetIn(committed, presetId);
}

function shownUnder(preset: Preset | undefined, committed: Project): Project {
  return preset ? linked(overlay(committed, preset).project) : committed;
}

function settle(committed: Project, presetId: string | undefined, more: Partial<DocumentState> = {}): void {
  const preset = presetIn(committed, presetId);
  const project = shownUnder(preset, committed);
  useDocument.setState({ project, committed, presetId: preset?.id, isTentative: false, ...more });
}

export function currentProject(): Project {
  return useDocument.getState().project;
}

/** What Undo would go back through, the newest first. */
export function earlierVersions(): Project[] {
  return useDocument.temporal
    .getState()
    .pastStates.flatMap(({ committed }) => committed ?? [])
    .reverse();
}

export function isUnsaved({ committed, saved }: DocumentState): boolean {
  return committed !== saved;
}

/** Which preset is chosen is no part of the history, so it is taken out of a project as that is read. */
function withoutChoice(written: Project): Project {
  const { preset: chosen, ...preview } = written.preview ?? {};
  if (!presetIn(written, chosen)) return written;
  return withValueAt(written, ['preview'], Object.keys(preview).length > 0 ? preview : undefined);
}

export function loadDocument(written: Project, origin: Origin, isSaved = true): void {
  const committed = linked(withoutChoice(written));
  const preset = presetIn(committed, written.preview?.preset);
  useDocument.setState(({ generation }) => ({
    ...opened(committed, origin, generation + 1),
    project: shownUnder(preset, committed),
    presetId: preset?.id,
    previewInFile: written.preview,
    saved: isSaved ? committed : undefined,
  }));
  useDocument.temporal.getState().clear();
  gesture = undefined;
}

/** Takes on what the file now holds, as one step of the history, so that the view stays as it is. */
export function reloadDocument(written: Project, origin: Origin): void {
  const project = linked(withoutChoice(written));
  const reload = { lastReload: ++reloads, lastReloadInFile: reloads, origin: { ...origin, lacksOutsideChange: false } };
  const { presetId, previewInFile } = useDocument.getState();
  const chosenId = written.preview?.preset === previewInFile?.preset ? presetId : written.preview?.preset;
  gesture = undefined;
  settle(project, chosenId, { saved: project, savedBy: undefined, previewInFile: written.preview, ...reload });
}

/** Keeps `origin.lacksOutsideChange` true of the step of the history that is shown. */
function noteOutsideChange(): void {
  const { origin, lastReload, lastReloadInFile } = useDocument.getState();
  const lacksOutsideChange = lastReload < lastReloadInFile;
  if (lacksOutsideChange !== Boolean(origin.lacksOutsideChange))
    useDocument.setState({ origin: { ...origin, lacksOutsideChange } });
}

/** `step` is the document as it was when the saving began, and `written` what went into the file. */
export function markSaved(
  step: Pick<DocumentState, 'committed' | 'lastReload'>,
  written: Project,
  origin: Origin,
  savedBy: DocumentState['savedBy'],
): void {
  const inFile = { saved: step.committed, lastReloadInFile: step.lastReload, previewInFile: written.preview };
  useDocument.setState({ ...inFile, savedBy, origin });
  noteOutsideChange();
}

/** For when the file can no longer be seen to hold what was saved. */
export function markSaveUncertain(): void {
  useDocument.setState({ savedBy: undefined });
}

/** For when the file no longer holds it. */
export function markUnsaved(): void {
  useDocument.setState({ saved: undefined, savedBy: undefined });
}

/** Undefined is Base. Choosing changes neither the file nor the history. */
export function choosePreset(chosenId: string | undefined): void {
  const { committed, presetId, presetChoices } = useDocument.getState();
  settle(committed, chosenId, { presetChoices: presetChoices + Number(chosenId !== presetId) });
}

/** As `choosePreset`, but a live preview runs on. */
export function showPreset(presetId: string | undefined): void {
  settle(useDocument.getState().committed, presetId);
}

/** Shows a change without recording it. Each tentative edit of a gesture starts from the project as it was before the gesture. */
export function editTentatively(change: ProjectEdit): void {
  const state = useDocument.getState();
  const before = shownUnder(chosenPreset(state), state.committed);
  useDocument.setState({ project: linked(change(before)), isTentative: true });
}

export function dropTentativeEdit(): void {
  showPreset(useDocument.getState().presetId);
}

/** For a held key, or for text that is kept as it is typed. One that is under way goes on. */
export function beginGesture(): void {
  const { pastStates, futureStates } = useDocument.temporal.getState();
  gesture ??= { hasStep: false, before: { pastStates: [...pastStates], futureStates: [...futureStates] } };
}

/** A gesture that has come back to where it began leaves the history as it was, with what could be redone. */
export function endGesture(): void {
  const ended = gesture;
  const start = useDocument.temporal.getState().pastStates.at(-1)?.committed;
  gesture = undefined;
  if (!ended?.hasStep || !dequal(start, useDocument.getState().committed)) return;
  travel('undo');
  useDocument.temporal.setState(ended.before);
}

/** Why the project could not be opened again, if it could not. */
function fatalFault(before: Project, after: Project): string | undefined {
  if (after.images !== before.images && exceedsFileLimit(JSON.stringify(after))) return IMAGES_TOO_LARGE;
  const [fault] = checkFields(after).fatal;
  return (fault ?? checkIdsAndLimits(after).next().value)?.cause;
}

/**
 * Changes the file itself, whatever preset is chosen, as one step of the history. A change of nothing is no step, and
 * one that passes a limit is refused.
 */
export function editBase(change: ProjectEdit): void {
  const { committed, presetId } = useDocument.getState();
  const edited = linked(withoutStaleAddresses(committed, change(committed)));
  const fault = fatalFault(committed, edited);
  const isStep = fault === undefined && !dequal(edited, committed);
  const history = useDocument.temporal.getState();
  if (fault !== undefined) remark(`Not changed. ${fault}`);
  if (gesture?.hasStep) history.pause();
  settle(isStep ? edited : committed, presetId);
  history.resume();
  if (gesture && isStep) gesture.hasStep = true;
}

/** Turns a change of what is shown into a change of the file. Under a preset, a changed value goes into the preset. */
export function throughPreset(change: ProjectEdit): ProjectEdit {
  const preset = chosenPreset(useDocument.getState());
  return preset ? (base) => editUnderPreset(base, preset, change) : change;
}

/** Changes what is shown. Under a preset the change is also given Base, so it must work from its argument. */
export function edit(change: ProjectEdit): void {
  editBase(throughPreset(change));
}

export function travel(direction: 'undo' | 'redo'): void {
  gesture = undefined;
  useDocument.temporal.getState()[direction]();
  noteOutsideChange();
  dropTentativeEdit();
}
