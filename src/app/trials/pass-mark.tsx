import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';

export function PassMark({ passed }: { readonly passed: boolean | undefined }): ReactNode {
  if (passed === undefined) return null;
  const Icon = passed ? CircleCheck : CircleX;
  return (
    <Icon
      className="pass-mark"
      data-passed={passed}
      role="img"
      aria-hidden={false}
      aria-label={passed ? 'Passes' : 'Fails'}
    />
  );
}
