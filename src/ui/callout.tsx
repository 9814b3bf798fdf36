import { CircleAlert, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const ICONS = { error: CircleAlert, warning: TriangleAlert, info: Info };

interface CalloutProps {
  readonly severity: keyof typeof ICONS;
  readonly children: ReactNode;
}

export function Callout({ severity, children }: CalloutProps): ReactNode {
  const Icon = ICONS[severity];
  return (
    <div className="callout" data-severity={severity}>
      <Icon />
      {children}
    </div>
  );
}
