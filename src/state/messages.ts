import { create } from 'zustand';

interface DialogChoice<Answer extends string = string> {
  readonly answer: Answer;
  readonly label: string;
  readonly detail?: string;
  readonly tone?: 'primary' | 'danger';
}

interface Measure {
  readonly label: string;
  readonly unit: string;
  readonly value: number;
}

export interface Question<Answer extends string = string> {
  readonly title: string;
  readonly lines: readonly string[];
  /** A number that goes with the answer. */
  readonly measure?: Measure & { onChange(value: number): void };
  /** Text that is shown selected, for the user to copy. */
  readonly toCopy?: string;
  readonly choices: readonly DialogChoice<Answer>[];
  /** What the button that gives no answer says. */
  readonly backOut?: string;
}

/** It stays until its cause is gone. */
export interface Notice {
  readonly text: string;
  readonly action: { readonly label: string; run(): unknown };
}

type Topic = 'storage' | 'file' | 'nodes';

interface MessagesState {
  /** A passing remark, such as why a wire was refused. */
  readonly remark?: { readonly text: string; readonly severity: 'warning' | 'info' };
  readonly notices: Readonly<Partial<Record<Topic, Notice>>>;
  readonly asked?: Question & { readonly settle: (answer: string | undefined) => void };
}

const REMARK_MILLISECONDS = 7000;

export const useMessages = create<MessagesState>()(() => ({ notices: {} }));

export function setNotice(topic: Topic, notice: Notice | undefined): void {
  const { notices } = useMessages.getState();
  if (notices[topic] !== notice) useMessages.setState({ notices: { ...notices, [topic]: notice } });
}

export function remark(text: string, severity: 'warning' | 'info' = 'warning'): void {
  const shown = { text, severity };
  useMessages.setState({ remark: shown });
  setTimeout(() => {
    if (useMessages.getState().remark === shown) clearRemark();
  }, REMARK_MILLISECONDS);
}

export function clearRemark(): void {
  useMessages.setState({ remark: undefined });
}

/** Shows a dialog. The answer is undefined when the user backs out, or when another question takes its place. */
export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer | undefined> {
  useMessages.getState().asked?.settle(undefined);
  return new Promise((resolve) => {
    const settle = (answer: string | undefined): void => {
      useMessages.setState({ asked: undefined });
      resolve(answer as Answer | undefined);
    };
    useMessages.setState({ asked: { ...question, settle } });
  });
}

/** As `ask`, with a field for a length. */
export async function askWithNumber<Answer extends string>(
  question: Question<Answer>,
  measure: Measure,
): Promise<{ answer: Answer; value: number } | undefined> {
  let { value } = measure;
  const onChange = (typed: number): void => {
    value = typed;
  };
  const answer = await ask({ ...question, measure: { ...measure, onChange } });
  return answer && { answer, value };
}
