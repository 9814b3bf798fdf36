import { AlertDialog } from 'radix-ui';
import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { type Question, useMessages } from '../state/messages.ts';
import { NumberField } from '../ui/fields/number-field.tsx';
import { keepTakenFocus } from '../ui/popups/popups.ts';

const SMALLEST_LENGTH = 1e-6;
const LARGEST_LENGTH = 1e12;

function MeasureField({ onChange, value: first, ...field }: NonNullable<Question['measure']>): ReactNode {
  const [value, setValue] = useState(first);
  const take = (typed = first): void => {
    setValue(typed);
    onChange(typed);
  };
  const step = 10 ** Math.floor(Math.log10(first) - 2);
  return (
    <NumberField
      {...field}
      value={value}
      step={step}
      min={SMALLEST_LENGTH}
      max={LARGEST_LENGTH}
      onTentative={take}
      onChange={take}
      onCancel={take}
    />
  );
}

function focusField(event: Event): void {
  const field = (event.target as Element).querySelector('input');
  if (field) event.preventDefault();
  field?.focus();
}

/** Shows the question that `ask` is waiting on. A choice with a detail is a card, and the others are buttons. */
export function QuestionDialog(): ReactNode {
  const asked = useMessages((messages) => messages.asked);
  if (!asked) return null;
  const { title, lines, toCopy, measure, choices, settle } = asked;
  const cards = choices.filter(({ detail }) => detail);
  // A field lets go of the focus once it has taken its number.
  const answerOnEnter = ({ key, target }: KeyboardEvent): void => {
    if (key === 'Enter' && target instanceof HTMLInputElement && target !== document.activeElement)
      settle(choices.at(-1)?.answer);
  };
  return (
    <AlertDialog.Root key={title} open onOpenChange={() => settle(undefined)}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="backdrop" />
        <AlertDialog.Content
          className="popup dialog"
          onOpenAutoFocus={focusField}
          onCloseAutoFocus={keepTakenFocus}
          onKeyDown={answerOnEnter}
        >
          <AlertDialog.Title>{title}</AlertDialog.Title>
          <AlertDialog.Description>{lines.join('\n')}</AlertDialog.Description>
          {measure && <MeasureField {...measure} />}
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
            <AlertDialog.Cancel className="button filled">
              {asked.backOut ?? (choices.length > 0 ? 'Cancel' : 'Close')}
            </AlertDialog.Cancel>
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
