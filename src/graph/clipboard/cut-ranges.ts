// Trials and sliders are not on the clipboard, so nodes that were cut get their ranges back from the history.

import type { Vector } from '../../math/vector.ts';
import { withValueAt } from '../../values/json.ts';
import { appended } from '../edit/scene-edits.ts';
import { BrainGraph } from '../model/brain-graph.ts';
import type { Brain, Project, Trial } from '../model/project.ts';

function holdsNodesOf(source: Brain, { brains }: Project): boolean {
  const graph = BrainGraph.of(brains?.find(({ id }) => id === source.id) ?? { id: '' });
  return (source.nodes ?? []).every(({ id, type }) => graph.node(id)?.type === type);
}

/** The newest version that has the pasted nodes, if they have gone since. `versions` begin with the present one. */
export function versionBeforeCut(source: Brain, versions: readonly Project[]): Project | undefined {
  const newest = versions.find((version) => holdsNodesOf(source, version));
  return newest === versions[0] ? undefined : newest;
}

/** The copies get the ranges and sliders that their originals had. `copyOf` gives the address of a copy, if there is one. */
export function withRangesOf(
  uncut: Project,
  project: Project,
  copyOf: (address: string) => string | undefined,
): Project {
  const withRanges = (trial: Trial): Trial => {
    const { vary = {} } = uncut.trials?.find(({ id }) => id === trial.id) ?? {};
    const ranges = Object.entries(vary).flatMap(([address, range]): [string, Vector][] => {
      const copy = copyOf(address);
      return copy === undefined ? [] : [[copy, range]];
    });
    return ranges.length > 0 ? { ...trial, vary: { ...trial.vary, ...Object.fromEntries(ranges) } } : trial;
  };
  const sliders = (uncut.preview?.sliders ?? []).flatMap((slider) => {
    const address = copyOf(slider.address);
    return address === undefined ? [] : [{ ...slider, address }];
  });
  return appended(
    withValueAt(project, ['trials'], project.trials?.map(withRanges)),
    ['preview', 'sliders'],
    ...sliders,
  );
}
