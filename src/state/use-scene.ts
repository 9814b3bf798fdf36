import { useMemo } from 'react';
import { type FullScene, fullScene } from '../scene/defaults.ts';
import { useDocument } from './document.ts';

/** The scene with its defaults. It stays the same while only a brain is edited, so dragging a weight renders little. */
export function useScene(): FullScene {
  const scene = useDocument(({ project }) => project.scene);
  return useMemo(() => fullScene({ scene }), [scene]);
}
