import type Konva from 'konva';
import { memo, type ReactNode, useSyncExternalStore } from 'react';
import { Shape } from 'react-konva';
import { currentProject } from '../../state/document.ts';
import { DARK_SCHEME, type Easel, readSceneColors, type SceneColors } from '../paint/easel.ts';
import type { PreviewSession } from '../session/session.ts';
import { visibleBounds } from './camera.ts';

const darkScheme = matchMedia(DARK_SCHEME);
let colors: SceneColors | undefined;

function onSchemeChange(notify: () => void): () => void {
  const reread = (): void => {
    colors = undefined;
    notify();
  };
  darkScheme.addEventListener('change', reread);
  return () => darkScheme.removeEventListener('change', reread);
}

export function currentColors(): SceneColors {
  colors ??= readSceneColors();
  return colors;
}

export function useSceneColors(): SceneColors {
  return useSyncExternalStore(onSchemeChange, currentColors);
}

export function pixelOf(shape: Konva.Node): number {
  return 1 / shape.getAbsoluteScale().x;
}

interface PaintingProps {
  readonly session: PreviewSession;
  paint(easel: Easel, session: PreviewSession): void;
}

/** One Konva shape that paints many things straight onto the canvas. Each render costs a repaint, hence the memo. */
export const Painting = memo(function Painting({ session, paint }: PaintingProps): ReactNode {
  const colors = useSceneColors();
  return (
    <Shape
      listening={false}
      sceneFunc={(context, shape) =>
        paint(
          {
            context: context._context,
            pixel: pixelOf(shape),
            colors,
            view: visibleBounds(shape.getStage()!),
            art: currentProject(),
          },
          session,
        )
      }
    />
  );
});
