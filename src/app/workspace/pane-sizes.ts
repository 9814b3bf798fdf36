// How the workspace is shared out between its panes. Every share is a percentage.
import { useMemo, useState } from 'react';
import { paneHeightFor } from '../../editor/canvas/framing.ts';
import type { Project } from '../../graph/model/project.ts';
import { currentProject, useDocument } from '../../state/document.ts';
import { useLayout } from '../../state/layout.ts';
import { useLevel } from '../../state/level.ts';

interface Shares {
  /** The least that the preview has while its level is being edited. */
  readonly level: number;
  /** Of the preview's half. */
  readonly inspector: number;
  /** Of the graph's half. */
  readonly drawer: number;
  readonly trials: number;
}

const STACKED: Shares = { level: 76, inspector: 28, drawer: 35, trials: 62 };
const SIDE_BY_SIDE: Shares = { level: 60, inspector: 42, drawer: 26, trials: 44 };
const PREVIEW_BESIDE_GRAPH = 40;
const PREVIEW_ABOVE_GRAPH = { least: 40, most: 52 };
/** In pixels. */
const HEADER_HEIGHT = 44;
const TRIALS_WIDTH = 780;
const MOST_FOR_TRIALS = 82;

export function sharesFor(isSideBySide: boolean): Shares {
  if (isSideBySide) return SIDE_BY_SIDE;
  // In a narrow window, the table of results needs most of the row.
  const trials = Math.max(STACKED.trials, (100 * TRIALS_WIDTH) / window.innerWidth);
  return { ...STACKED, trials: Math.min(MOST_FOR_TRIALS, trials) };
}

/** Above the graph, the preview has what is left once the tallest brain can be read. */
function shareAbove({ brains = [] }: Project): number {
  const needed = brains.reduce((tallest, brain) => Math.max(tallest, paneHeightFor(brain)), 0);
  const left = 100 * (1 - needed / (window.innerHeight - HEADER_HEIGHT));
  return Math.min(PREVIEW_ABOVE_GRAPH.most, Math.max(PREVIEW_ABOVE_GRAPH.least, left));
}

/** The preview's share. It suits each project as that opens, until the user chooses one with the splitter. */
export function usePreviewShare(): { readonly share: number; choose(share: number | undefined): void } {
  const isSideBySide = useLayout((layout) => layout.isSideBySide);
  const isEditingLevel = useLevel((level) => level.isEditing);
  const generation = useDocument((state) => state.generation);
  const [chosen, setChosen] = useState<{ readonly above?: number; readonly beside?: number }>({});
  // biome-ignore lint/correctness/useExhaustiveDependencies: an edit must not move the splitter, but opening a project may.
  const suited = useMemo(() => shareAbove(currentProject()), [generation]);
  const usual = isSideBySide ? (chosen.beside ?? PREVIEW_BESIDE_GRAPH) : (chosen.above ?? suited);
  return {
    share: isEditingLevel ? Math.max(usual, sharesFor(isSideBySide).level) : usual,
    choose(share) {
      if (!isEditingLevel) setChosen({ ...chosen, [isSideBySide ? 'beside' : 'above']: share });
    },
  };
}
