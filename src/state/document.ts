// The open project and its history. It is the one truth: the graph and the preview are views of it.
import { dequal } from 'dequal/lite';
import { temporal } from 'zundo';
import { create } from 'zustand';
import type { Project } from '../graph/project.ts';
import { FORMAT_VERSION } from '../graph/project.ts';

export interface Origin {
  readonly fileName?: string;
  /** The file has JSON comments, and the user has not yet been told that saving drops them. */
  readonly hasComments?: boolean;
}

interface DocumentState {
  /** What is shown. It is ahead of `committed` while a drag is under way. */
  readonly project: Project;
  readonly committed: Project;
  /** As it was last opened or saved. */
  readonly saved: Project;
  readonly origin: Origin;
  /** Counts the projects opened, so that views can tell a new one from an edit. */
  readonly generation: number;
}

export type Change = (project: Project) => Project;

const MOST_UNDOS = 500;
const nothing: Project = { format: 'scurry', version: FORMAT_VERSION };

export const useDocument = create<DocumentState>()(
  temporal((): DocumentState => ({ project: nothing, committed: nothing, saved: nothing, origin: {}, generation: 0 }), {
    limit: MOST_UNDOS,
    partialize: ({ committed }) => ({ project: committed, committed }),
    equality: (past, present) => past.committed === present.committed,
  }),
);

export function currentProject(): Project {
  return useDocument.getState().project;
}

export function isUnsaved({ committed, saved }: DocumentState): boolean {
  return committed !== saved;
}

export function isDrafting({ project, committed }: DocumentState): boolean {
  return project !== committed;
}

export function loadDocument(project: Project, origin: Origin): void {
  useDocument.setState(({ generation }) => ({
    project,
    committed: project,
    saved: project,
    origin,
    generation: generation + 1,
  }));
  useDocument.temporal.getState().clear();
}

export function markSaved(project: Project, fileName: string): void {
  useDocument.setState({ saved: project, origin: { fileName } });
}

/** Shows a change without recording it. Each draft of a gesture starts from the project as it was before the gesture. */
export function draft(change: Change): void {
  useDocument.setState(({ committed }) => ({ project: change(committed) }));
}

export function dropDraft(): void {
  useDocument.setState(({ committed }) => ({ project: committed }));
}

/** Makes a change as one step of the history, unless it changes nothing. */
export function edit(change: Change): void {
  const { committed } = useDocument.getState();
  const edited = change(committed);
  const project = dequal(edited, committed) ? committed : edited;
  useDocument.setState({ project, committed: project });
}

export function undo(): void {
  useDocument.temporal.getState().undo();
}

export function redo(): void {
  useDocument.temporal.getState().redo();
}
