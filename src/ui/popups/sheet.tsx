import { X } from 'lucide-react';
import { Dialog } from 'radix-ui';
import type { KeyboardEventHandler, ReactNode } from 'react';
import { keepTakenFocus } from './popups.ts';

interface SheetProps {
  readonly title: string;
  readonly description: string;
  readonly className: string;
  /** Controls for the title bar. */
  readonly tools?: ReactNode;
  readonly children: ReactNode;
  readonly onKeyDown?: KeyboardEventHandler;
  onClose(): void;
}

/** A field in the title bar would otherwise take the focus, and with it the sheet's own keys. */
function focusSheet(event: Event): void {
  event.preventDefault();
  if (event.target instanceof HTMLElement) event.target.focus();
}

/** A large dialog, with a title bar. */
export function Sheet({ title, description, className, tools, children, onKeyDown, onClose }: SheetProps): ReactNode {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="backdrop" />
        <Dialog.Content
          className={`popup sheet ${className}`}
          onKeyDown={onKeyDown}
          onOpenAutoFocus={tools ? focusSheet : undefined}
          onCloseAutoFocus={keepTakenFocus}
        >
          <header>
            <Dialog.Title>{title}</Dialog.Title>
            <Dialog.Description className="soft spacer">{description}</Dialog.Description>
            {tools}
            <Dialog.Close className="button icon" aria-label="Close">
              <X />
            </Dialog.Close>
          </header>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
