// How the panes are arranged, which this browser remembers.
import { create } from 'zustand';
import { persist } from 'zustand/middleware';

interface LayoutState {
  /** The graph is to the left of the preview. Otherwise it is below. */
  readonly isSideBySide: boolean;
}

export const useLayout = create<LayoutState>()(
  persist((): LayoutState => ({ isSideBySide: false }), { name: 'scurry-layout' }),
);

export function toggleSideBySide(): void {
  useLayout.setState(({ isSideBySide }) => ({ isSideBySide: !isSideBySide }));
}
