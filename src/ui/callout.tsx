import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

interface CalloutProps {
  readonly severity: 'error' | 'warning';
  readonly children: ReactNode;
}

export function Callout({ severity, children }: CalloutProps): ReactNode {
  return (
    <div className="callout" data-severity={severity}>
      {severity === 'error' ? <CircleAlert /> : <TriangleAlert />}
      {children}
    </div>
  );
}
