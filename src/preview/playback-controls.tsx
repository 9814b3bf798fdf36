import { Dices, Pause, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { restart, togglePlaying, usePlayback } from '../state/playback.ts';
import { tryAnotherSeed } from '../state/project-actions.ts';
import { useScene } from '../state/use-scene.ts';
import { editorAt } from '../state/value-editor.ts';
import { NumberField } from '../ui/fields/number-field.tsx';
import { Segments } from '../ui/fields/segments.tsx';
import { IconButton } from '../ui/icon-button.tsx';

const MODES = [
  { value: 'trail', label: 'Trail', help: 'Draws the start of the run whole, and redraws it as you edit.' },
  { value: 'live', label: 'Live', help: 'Runs on in real time. An edit applies from the next step.' },
];

function chooseMode(mode: string): void {
  if (mode === 'trail' || mode === 'live') usePlayback.setState({ mode });
}

export function PlaybackControls(): ReactNode {
  const mode = usePlayback((state) => state.mode);
  const playing = usePlayback((state) => state.playing);
  const { seed } = useScene();
  const seedEditor = editorAt<number>(['scene', 'seed']);
  return (
    <>
      <Segments label="Preview mode" value={mode} options={MODES} onChange={chooseMode} />
      <IconButton icon={playing ? Pause : Play} label={playing ? 'Pause' : 'Play'} onClick={togglePlaying} />
      <IconButton icon={RotateCcw} label="Restart" onClick={restart} />
      <div className="seed-field">
        <NumberField
          label="Seed"
          help="Decides all that is random: the obstacles, where agents start, and how they wander."
          value={seed}
          whole
          step={1}
          pixelsPerStep={12}
          {...seedEditor}
        />
      </div>
      <IconButton icon={Dices} label="Try another seed" onClick={tryAnotherSeed} />
    </>
  );
}
