// The wire that a dragged node would go into, which is lit.

import { create } from 'zustand';
import type { Wire } from '../../graph/model/wires.ts';
import { wireId } from '../cards/sockets.ts';

const useAim = create<{ readonly wire?: Wire }>()(() => ({}));

export function aimAt(wire: Wire | undefined): void {
  useAim.setState({ wire });
}

export function aimedWire(): Wire | undefined {
  return useAim.getState().wire;
}

export function useIsAimedAt(id: string): boolean {
  return useAim(({ wire }) => wire !== undefined && wireId(wire) === id);
}
