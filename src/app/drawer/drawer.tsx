import { ChartSpline, Download, Pin, X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import type { MouseEvent, ReactNode } from 'react';
import { Plots } from '../../preview/inspect/plots.tsx';
import type { Colouring } from '../../replay/observers/shades.ts';
import { lastSerialOf } from '../../scene/spawning.ts';
import { focusGroup, useGroupIndex } from '../../state/focus.ts';
import { type DrawerTab, toggleInspecting, useInspection } from '../../state/inspection.ts';
import { usePlayback } from '../../state/playback.ts';
import { useReadout } from '../../state/readout.ts';
import { useScene } from '../../state/use-scene.ts';
import { NumberField } from '../../ui/fields/number-field.tsx';
import { idOptions, plainOptions, SelectField } from '../../ui/fields/select-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { showMenu } from '../../ui/popups/point-menu.tsx';
import { entryOf } from '../commands/command.ts';
import { runCommands, saveRunCommands } from '../commands/run-commands.ts';
import { TrialBar, TrialsPanel } from '../trials/trials-panel.tsx';
import { HintList } from './hint-list.tsx';
import './drawer.css';

const COLOURINGS = plainOptions(['group', 'behaviour', 'state', 'speed']);

function chooseAgent(serial = 0): void {
  useInspection.setState({ serial });
}

function AgentChoice(): ReactNode {
  const { groups } = useScene();
  const group = groups[useGroupIndex()];
  const serial = useInspection((inspection) => inspection.serial);
  if (!group) return null;
  const last = lastSerialOf(group);
  return (
    <>
      {groups.length > 1 && (
        <SelectField
          label="Inspected group"
          hideLabel
          value={group.id}
          options={idOptions(groups)}
          onChange={focusGroup}
        />
      )}
      {last > 0 && (
        <NumberField
          label="Agent"
          help="Its number in the group, from 0. Or click an agent in the preview."
          value={Math.min(serial, last)}
          min={0}
          max={last}
          whole
          step={1}
          pixelsPerStep={12}
          onTentative={chooseAgent}
          onChange={chooseAgent}
          onCancel={() => chooseAgent(serial)}
        />
      )}
    </>
  );
}

function offerFiles({ currentTarget }: MouseEvent): void {
  const { left, bottom } = currentTarget.getBoundingClientRect();
  showMenu({
    label: 'Save the run',
    at: { x: left, y: bottom },
    groups: [saveRunCommands.map((command) => entryOf(command))],
  });
}

function TrailChoices(): ReactNode {
  const colouring = useInspection((inspection) => inspection.colouring);
  const showsSeeds = useInspection((inspection) => inspection.showsSeeds);
  const isLive = usePlayback(({ mode }) => mode === 'live');
  const isPinned = useInspection(({ pinnedRun }) => pinnedRun !== undefined);
  return (
    <div className="trail-choices">
      <div className="colouring">
        <SelectField
          label="Colour by"
          value={colouring}
          options={COLOURINGS}
          onChange={(chosen) => useInspection.setState({ colouring: chosen as Colouring })}
        />
      </div>
      <button
        type="button"
        className="button"
        aria-pressed={showsSeeds}
        title="Runs 50 seeds: a fan of trails, or for a crowd a heat map."
        onClick={runCommands.seeds.run}
      >
        <ChartSpline /> Seeds
      </button>
      <button
        type="button"
        className="button"
        aria-pressed={isPinned}
        disabled={isLive && !isPinned}
        title="In Trail mode, keeps this trail to compare with the next."
        onClick={runCommands.pin.run}
      >
        <Pin /> Pin
      </button>
      <button
        type="button"
        className="button icon"
        aria-label="Save the run"
        title="Save a video, a picture or the trajectories"
        aria-haspopup="menu"
        onClick={offerFiles}
      >
        <Download />
      </button>
    </div>
  );
}

export function Drawer({ paneButtons }: { readonly paneButtons: ReactNode }): ReactNode {
  const tab = useInspection((inspection) => inspection.tab);
  const hints = useReadout((readout) => readout.hints?.length ?? 0);
  return (
    <Tabs.Root asChild value={tab} onValueChange={(chosen) => useInspection.setState({ tab: chosen as DrawerTab })}>
      <section className="drawer" aria-label="Drawer">
        <div className="toolbar">
          <Tabs.List className="segments">
            <Tabs.Trigger value="plots">Plots</Tabs.Trigger>
            <Tabs.Trigger value="hints">Hints{hints > 0 && <span className="count">{hints}</span>}</Tabs.Trigger>
            <Tabs.Trigger value="trials">Trials</Tabs.Trigger>
          </Tabs.List>
          {tab === 'trials' ? (
            <TrialBar />
          ) : (
            <>
              <AgentChoice />
              <span className="spacer" />
              <TrailChoices />
            </>
          )}
          <div className="drawer-corner">
            {paneButtons}
            <IconButton icon={X} label="Stop inspecting" keys="I" onClick={toggleInspecting} />
          </div>
        </div>
        <Tabs.Content value="plots">
          <Plots />
        </Tabs.Content>
        <Tabs.Content value="hints">
          <HintList />
        </Tabs.Content>
        <Tabs.Content value="trials">
          <TrialsPanel />
        </Tabs.Content>
      </section>
    </Tabs.Root>
  );
}
