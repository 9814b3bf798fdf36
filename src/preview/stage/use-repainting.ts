import type Konva from 'konva';
import { type RefObject, useEffect } from 'react';
import { useDocument } from '../../state/document.ts';
import { useFocus } from '../../state/focus.ts';
import { decodeImage } from '../../state/images.ts';
import { useInspection } from '../../state/inspection.ts';
import { useLevel } from '../../state/level.ts';
import { remark } from '../../state/messages.ts';
import { useReadout } from '../../state/readout.ts';
import { quote } from '../../values/wording.ts';
import type { PreviewSession } from '../session/session.ts';

/** Repaints each of the stage's three layers when what it shows has changed, with no render by React. */
export function useRepainting(stage: RefObject<Konva.Stage | null>, session: PreviewSession): void {
  const images = useDocument(({ project }) => project.images);
  useEffect(() => {
    const [still, marks, moving] = stage.current?.getLayers() ?? [];
    const subscriptions = [
      session.subscribe((event) => {
        if (event === 'picture') still?.batchDraw();
        moving?.batchDraw();
      }),
      useDocument.subscribe(({ project }, { project: before }) => {
        if (project.backdrop !== before.backdrop) still?.batchDraw();
        if (project.scene !== before.scene || project.backdrop !== before.backdrop) marks?.batchDraw();
        if (project.scene?.unit !== before.scene?.unit) moving?.batchDraw();
      }),
      useLevel.subscribe(({ isEditing }, before) =>
        (isEditing === before.isEditing ? marks : stage.current)?.batchDraw(),
      ),
      useInspection.subscribe(({ pinnedRun }, before) =>
        (pinnedRun === before.pinnedRun ? moving : still)?.batchDraw(),
      ),
      useReadout.subscribe(({ seeds }, before) => seeds !== before.seeds && still?.batchDraw()),
      useFocus.subscribe(({ nodes }, before) => {
        if (nodes !== before.nodes) for (const layer of [marks, moving]) layer?.batchDraw();
      }),
    ];
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }, [stage, session]);

  useEffect(() => {
    for (const stored of images ?? []) {
      decodeImage(stored).then((image) =>
        image
          ? stage.current?.batchDraw()
          : remark(`The image ${quote(stored.id)} is damaged or too large, so it is not shown.`),
      );
    }
  }, [stage, images]);
}
