import type { ReactNode } from 'react';
import { Tip } from './popups/tip.tsx';

/** A word, because every icon for fitting looks like the one for maximising. */
export function FitButton({ subject, onClick }: { readonly subject: string; onClick(): void }): ReactNode {
  return (
    <Tip text={`Bring all of ${subject} into view`}>
      <button type="button" className="button soft" aria-label={`Fit ${subject}`} onClick={() => onClick()}>
        Fit
      </button>
    </Tip>
  );
}
