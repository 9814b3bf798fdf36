import type { ReactNode } from 'react';

interface CheckFieldProps {
  readonly label: string;
  readonly help?: string;
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

export function CheckField({ label, help, checked, onChange }: CheckFieldProps): ReactNode {
  return (
    <label className="check nodrag nokey" title={help}>
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      <span className="ellipsis">{label}</span>
    </label>
  );
}
