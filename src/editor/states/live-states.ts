import type { CSSProperties } from 'react';
import { stateTint } from '../../graph/model/tints.ts';
import { socketOf } from '../../nodes/states/chart.ts';
import { useReadout } from '../../state/readout.ts';
import { tintStyle } from '../cards/tint.ts';

interface LiveState {
  /** Whether the inspected agent is in it. */
  readonly isLit: boolean;
  /** How many agents are. Undefined while nothing is inspected. */
  readonly count?: number;
}

export function useLiveState(node: string, state: string, index: number): LiveState {
  const isLit = useReadout(
    ({ thought }) => thought?.nodes.get(node)?.outputs.get(socketOf(state, 'active'))?.value === true,
  );
  return { isLit, count: useReadout(({ thought }) => thought?.census?.get(node)?.[index]) };
}

export function stateStyle(index: number): CSSProperties {
  return tintStyle(stateTint(index));
}
