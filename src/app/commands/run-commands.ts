// The commands that look into a run, or save it.

import { togglePinnedRun } from '../../preview/inspect/pin-run.ts';
import { goToNextContact, stepBy } from '../../preview/inspect/travel.ts';
import { saveCsv, savePng, saveSvg } from '../../preview/saving/save-run.ts';
import { saveVideo, useVideo } from '../../preview/saving/save-video.ts';
import type { Colouring } from '../../replay/observers/shades.ts';
import { toggleInspecting, toggleMagnifying, useInspection } from '../../state/inspection.ts';
import { presentFileName } from '../files/stored-project.ts';
import type { Command } from './command.ts';

const inspection = useInspection.getState;

function stem(): string {
  return presentFileName().replace(/\.jsonc?$/i, '');
}

function colouringCommand(colouring: Colouring): Command {
  const isChecked = (): boolean => inspection().colouring === colouring;
  return {
    label: `Colour trails by ${colouring}`,
    isChecked,
    run: () => useInspection.setState({ colouring: isChecked() ? 'group' : colouring }),
  };
}

export const runCommands = {
  inspect: {
    label: 'Inspect',
    synonyms: ['timeline', 'plots', 'forces', 'arrows', 'debug'],
    keys: ['I'],
    isChecked: () => inspection().isOpen,
    run: toggleInspecting,
  },
  hints: { label: 'Show hints', run: () => useInspection.setState({ isOpen: true, tab: 'hints' }) },
  trials: {
    label: 'Trials and tuning',
    synonyms: ['test', 'sweep', 'tune', 'optimise', 'metrics'],
    keys: ['T'],
    run: () => useInspection.setState({ isOpen: true, tab: 'trials' }),
  },
  magnify: { label: 'Longer arrows', isChecked: () => inspection().magnifies, run: toggleMagnifying },
  stepBack: { label: 'Step back', keys: [','], repeats: true, run: () => stepBy(-1) },
  stepOn: { label: 'Step on', keys: ['.'], repeats: true, run: () => stepBy(1) },
  previousContact: { label: 'Go to the contact before', keys: ['J'], run: () => goToNextContact(-1) },
  nextContact: { label: 'Go to the next contact', keys: ['K'], run: () => goToNextContact(1) },
  byBehaviour: colouringCommand('behaviour'),
  byState: colouringCommand('state'),
  bySpeed: colouringCommand('speed'),
  seeds: {
    label: 'Show 50 seeds',
    synonyms: ['fan', 'heat map', 'many'],
    isChecked: () => inspection().showsSeeds,
    run: () => useInspection.setState(({ showsSeeds }) => ({ showsSeeds: !showsSeeds })),
  },
  pin: {
    label: 'Pin this run',
    synonyms: ['compare'],
    isChecked: () => inspection().pinnedRun !== undefined,
    run: togglePinnedRun,
  },
  video: {
    label: 'Save the run as a video',
    synonyms: ['record', 'animation', 'movie', 'mp4', 'gif'],
    isEnabled: () => useVideo.getState().total === undefined,
    run: () => saveVideo(stem()),
  },
  png: { label: 'Save the preview as PNG', synonyms: ['picture', 'screenshot'], run: () => savePng(stem()) },
  svg: { label: 'Save the preview as SVG', run: () => saveSvg(stem()) },
  csv: { label: 'Download trajectories as CSV', run: () => saveCsv(stem()) },
} satisfies Record<string, Command>;

export const saveRunCommands = [runCommands.video, runCommands.png, runCommands.svg, runCommands.csv];
