import { dequal } from 'dequal/lite';
import { useEffect, useRef, useState } from 'react';
import { changes } from '../../compiler/change.ts';
import { useDocument } from '../../state/document.ts';
import type { Subject } from '../../trials/verdict.ts';
import { withValueAt } from '../../values/json.ts';
import { ProjectError } from '../../values/wording.ts';

export interface Runs<Result> {
  /** The last one, which stays on show while the next is on its way. */
  readonly result?: Result;
  readonly isCurrent: boolean;
  readonly failure?: string;
}

type Work<Result> = (signal: AbortSignal, onSoFar: (result: Result) => void) => Promise<Result>;

/** In milliseconds, so that a held key starts one run and not many. */
const SETTLING = 120;

/** Whether the two give the same runs. Moving a node, or looking at another seed, does not change them. */
export function isSameSubject(first: Subject, second: Subject): boolean {
  const reseeded = withValueAt(second.project, ['scene', 'seed'], first.project.scene?.seed);
  return (
    dequal({ ...first.trial, id: '' }, { ...second.trial, id: '' }) && !changes('steering', first.project, reseeded)
  );
}

/** What some runs are of. `variant` names whatever else they depend on. */
interface Topic {
  readonly subject: Subject;
  readonly variant?: string;
}

function isSameTopic(first: Topic | undefined, second: Topic): boolean {
  return first !== undefined && first.variant === second.variant && isSameSubject(first.subject, second.subject);
}

/** Does the work again whenever the topic changes, once any drag has ended. */
export function useRuns<Result>(topic: Topic, work: Work<Result>): Runs<Result> {
  const [state, setState] = useState<{ result?: Result; failure?: string; doneFor?: Topic }>({});
  const isTentative = useDocument((document) => document.isTentative);
  const settled = useRef({ topic, work });
  if (!isTentative)
    settled.current = { topic: isSameTopic(settled.current.topic, topic) ? settled.current.topic : topic, work };
  const wanted = settled.current.topic;

  useEffect(() => {
    const stopping = new AbortController();
    const { signal } = stopping;
    const show = (next: typeof state): unknown => signal.aborted || setState(next);
    const fail = (failure: unknown): void => {
      if (!signal.aborted && !(failure instanceof ProjectError)) throw failure;
      show({ failure: (failure as Error).message });
    };
    const start = (): unknown =>
      settled.current
        .work(signal, (result) => show({ result }))
        .then((result) => show({ result, doneFor: wanted }), fail);
    const timer = setTimeout(start, SETTLING);
    return () => {
      clearTimeout(timer);
      stopping.abort();
    };
  }, [wanted]);

  return { ...state, isCurrent: isSameTopic(state.doneFor, topic) };
}
