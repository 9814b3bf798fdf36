import { type ReactNode, useEffect, useRef } from 'react';
import type { Project } from '../../graph/model/project.ts';
import { paintThumbnail, thumbnailRun } from './record.ts';

/** Twice the size at which it is shown, for dense screens. */
const SIZE = { width: 448, height: 252 };

export function Thumbnail({ project }: { readonly project: Project }): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    thumbnailRun(project).then((trail) => canvas.current && trail && paintThumbnail(canvas.current, project, trail));
  }, [project]);
  return <canvas ref={canvas} {...SIZE} />;
}
