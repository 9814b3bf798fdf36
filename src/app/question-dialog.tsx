import { AlertDialog } from 'radix-ui';
import type { ReactNode } from 'react';
import { useMessages } from '../state/messages.ts';
import { keepTakenFocus } from '../ui/taken-focus.ts';

/** Shows the question that `ask` is waiting on. A choice with a detail is a card, and the others are buttons. */
export function QuestionDialog(): ReactNode {
  const asked = useMessages((messages) => messages.asked);
  if (!asked) return null;
  const { title, lines, toCopy, choices, settle } = asked;
  const cards = choices.filter(({ detail }) => detail);
  return (
    <AlertDialog.Root key={title} open onOpenChange={() => settle(undefined)}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="backdrop" />
        <AlertDialog.Content className="popup dialog" onCloseAutoFocus={keepTakenFocus}>
          <AlertDialog.Title>{title}</AlertDialog.Title>
          <AlertDialog.Description>{lines.join('\n')}</AlertDialog.Description>
          {toCopy && (
            <textarea
              className="text-box"
              aria-label={title}
              readOnly
              rows={3}
              value={toCopy}
              onFocus={({ target }) => target.select()}
            />
          )}
          {cards.length > 0 && (
            <div className="dialog-cards">
              {cards.map(({ answer, label, detail }) => (
                <button key={answer} type="button" onClick={() => settle(answer)}>
                  <strong>{label}</strong>
                  <span className="soft">{detail}</span>
                </button>
              ))}
            </div>
          )}
          <footer>
            <AlertDialog.Cancel className="button filled">{choices.length > 0 ? 'Cancel' : 'Close'}</AlertDialog.Cancel>
            {choices
              .filter(({ detail }) => !detail)
              .map(({ answer, label, tone }) => (
                <button
                  key={answer}
                  type="button"
                  className={`button filled ${tone ?? ''}`}
                  onClick={() => settle(answer)}
                >
                  {label}
                </button>
              ))}
          </footer>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}
