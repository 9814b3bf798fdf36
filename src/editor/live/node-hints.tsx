import { Lightbulb } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { currentBrain } from '../../state/focus.ts';
import { useReadout } from '../../state/readout.ts';
import { Callout } from '../../ui/callout.tsx';

function useHintsFor(id: string): string[] {
  return useReadout(
    useShallow(({ hints = [] }) =>
      hints.filter(({ node, brain }) => node === id && brain === currentBrain()?.id).map(({ text }) => text),
    ),
  );
}

export function HintBadge({ id }: { readonly id: string }): ReactNode {
  const hints = useHintsFor(id);
  if (hints.length === 0) return null;
  return (
    <span className="hint-badge" title={hints.join('\n')}>
      <Lightbulb />
    </span>
  );
}

export function HintNotes({ id }: { readonly id: string }): ReactNode {
  return useHintsFor(id).map((text) => (
    <Callout key={text} severity="warning">
      {text}
    </Callout>
  ));
}
