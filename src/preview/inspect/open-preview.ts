import type Konva from 'konva';
import { type RefObject, useEffect } from 'react';
import type { PreviewSession } from '../session/session.ts';

export interface OpenPreview {
  readonly session: PreviewSession;
  readonly stage: Konva.Stage;
}

let open: OpenPreview | undefined;

/** For commands. Undefined while the pane has crashed. */
export function openPreview(): OpenPreview | undefined {
  return open;
}

export function useAsOpenPreview(session: PreviewSession, stage: RefObject<Konva.Stage | null>): void {
  useEffect(() => {
    open = { session, stage: stage.current! };
    return () => {
      open = undefined;
    };
  }, [session, stage]);
}
