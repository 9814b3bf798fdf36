import { useShallow } from 'zustand/react/shallow';
import { type FullScene, fullScene } from '../graph/defaults.ts';
import { useDocument } from '../state/document.ts';

export function useUnits(): Pick<FullScene, 'scale' | 'unit'> {
  return useDocument(
    useShallow(({ project }) => {
      const { scale, unit } = fullScene({ ...project, scene: { ...project.scene, groups: undefined } });
      return { scale, unit };
    }),
  );
}
