import type { ReactNode } from 'react';
import { lengthOf } from '../../math/vector.ts';
import { useReadout } from '../../state/readout.ts';
import { useRunReport } from '../../state/run-report.ts';

const HELP = {
  reached: 'How often the brain asks for the max force or more. Raise it for sharper turns and quicker stops.',
  notReached: 'The brain has asked for less than the max force, so raising it changes nothing.',
};

/** It says "all" only of all, and "0%" never. */
function describeShare(share: number): string {
  if (share === 0) return 'Not reached';
  if (share === 1) return 'Reached all the time';
  return share < 0.005 ? 'Reached only briefly' : `Reached ${Math.min(99, Math.round(100 * share))}% of the time`;
}

/** Whether the max force matters to the run on show. */
export function ForceRemark({ group }: { readonly group: number }): ReactNode {
  const share = useRunReport(({ sharesAtMaxForce }) => sharesAtMaxForce[group]);
  // The live value above the Mover is of the next think, which no count has seen yet.
  const isReachedNow = useReadout(({ thought }) => thought && lengthOf(thought.steering) >= thought.maxForce);
  const contradictsLiveValue = (share === 0 && isReachedNow === true) || (share === 1 && isReachedNow === false);
  if (share === undefined || contradictsLiveValue) return <p className="field-hint" />;
  return (
    <p className="field-hint" title={share > 0 ? HELP.reached : HELP.notReached}>
      {describeShare(share)}
    </p>
  );
}
