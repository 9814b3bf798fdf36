import { useEffect, useRef, useState } from 'react';
import { useDocument } from '../../state/document.ts';
import type { Subject } from '../../trials/verdict.ts';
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

/** Changes only with what a trial's runs depend on. Moving a node, or looking at another seed, does not. */
export function keyOf({ project: { brains = [], scene }, trial }: Subject): string {
  const graphs = brains.map(({ id, nodes = [] }) => [id, nodes.map(({ position: _, label: __, ...node }) => node)]);
  return JSON.stringify([graphs, { ...scene, seed: 0 }, { ...trial, id: '' }]);
}

/** Does the work again whenever the key changes, once any drag has ended. */
export function useRuns<Result>(key: string, work: Work<Result>): Runs<Result> {
  const [state, setState] = useState<{ result?: Result; failure?: string; doneFor?: string }>({});
  const isDrafting = useDocument((document) => document.isDrafting);
  const settled = useRef({ key, work });
  if (!isDrafting) settled.current = { key, work };
  const wanted = settled.current.key;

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

  return { ...state, isCurrent: state.doneFor === key };
}
