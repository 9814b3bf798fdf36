// Opening and shutting doors with the pointer.
import type Konva from 'konva';
import { doorAt } from '../../graph/level/doors.ts';
import { edit } from '../../state/document.ts';
import { usePlayback } from '../../state/playback.ts';
import { withValueAt } from '../../values/json.ts';
import { REACH } from '../level/pointing.ts';
import type { PreviewSession } from '../session/session.ts';
import { pixelOf } from './painting.tsx';

/** Its place in the list of the walls that are on show. */
export function pointedDoor({ picture }: PreviewSession, stage: Konva.Stage): number | undefined {
  const point = stage.getRelativePointerPosition();
  return point && picture ? doorAt(picture.scene.walls, [point.x, point.y], REACH * pixelOf(stage)) : undefined;
}

/** In a live run it is the player's input, which names the door by its id. Otherwise it is an edit of the project. */
export function swingDoor(session: PreviewSession, index: number): void {
  const { id, open } = session.picture!.scene.walls[index]!;
  if (usePlayback.getState().mode === 'live' && id !== undefined) session.input({ doors: { [id]: !open } });
  else edit((project) => withValueAt(project, ['scene', 'walls', index, 'open'], !open));
}
