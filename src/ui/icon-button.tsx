import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tip } from './popups/tip.tsx';

interface IconButtonProps {
  readonly icon: LucideIcon;
  readonly label: string;
  /** Its shortcut, for its tip. */
  readonly keys?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, keys, disabled, pressed, onClick }: IconButtonProps): ReactNode {
  return (
    <Tip text={keys ? `${label} (${keys})` : label}>
      <button
        type="button"
        className="button icon"
        aria-label={label}
        aria-pressed={pressed}
        disabled={disabled}
        onClick={() => onClick()}
      >
        <Icon />
      </button>
    </Tip>
  );
}
