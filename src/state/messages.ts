import { create } from 'zustand';

export interface Choice<Answer extends string = string> {
  readonly answer: Answer;
  readonly label: string;
  readonly detail?: string;
  readonly tone?: 'primary' | 'danger';
}

export interface Question<Answer extends string = string> {
  readonly title: string;
  readonly lines: readonly string[];
  readonly choices: readonly Choice<Answer>[];
}

interface MessagesState {
  /** A passing remark, such as why a wire was refused. */
  readonly remark?: { readonly text: string };
  readonly asked?: Question & { readonly settle: (answer: string | undefined) => void };
}

const REMARK_MILLISECONDS = 6000;

export const useMessages = create<MessagesState>()(() => ({}));

export function remark(text: string): void {
  const shown = { text };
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
