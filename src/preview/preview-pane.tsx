import { History, LocateFixed, PencilRuler, ScanSearch, Settings2 } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useDocument } from '../state/document.ts';
import { toggleSceneSettings, useFocus, useGroupIndex } from '../state/focus.ts';
import { toggleInspecting, useInspection } from '../state/inspection.ts';
import { useLevel } from '../state/level.ts';
import { fitScene, replay, restart, stop, usePlayback } from '../state/playback.ts';
import { useRunReport } from '../state/run-report.ts';
import { endSolo, useSoloTitle } from '../state/solo.ts';
import { Callout } from '../ui/callout.tsx';
import { FitButton } from '../ui/fit-button.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { Caption } from './caption.tsx';
import { PreviewKey } from './inspect/preview-key.tsx';
import { TimelineBar } from './inspect/timeline-bar.tsx';
import { toggleEditing } from './level/level-actions.ts';
import { LevelBar } from './level/level-bar.tsx';
import { PlaceButtons } from './place-buttons.tsx';
import { PlaybackControls } from './playback-controls.tsx';
import { endRecording, useVideo } from './saving/save-video.ts';
import { connectSession } from './session/connect-session.ts';
import { PreviewSession } from './session/session.ts';
import { PreviewStage, type StageControls } from './stage/preview-stage.tsx';
import { TrailControls } from './trail-controls.tsx';
import { WorkerChannel } from './worker/worker-channel.ts';
import './preview.css';
import './inspect/inspect.css';

interface PreviewPaneProps {
  readonly paneButtons: ReactNode;
}

const OFFERS = { Stop: stop, Restart: restart };

function Notices(): ReactNode {
  const notice = useRunReport((state) => state.notice);
  const solo = useSoloTitle();
  const total = useVideo((video) => video.total);
  const seconds = useVideo((video) => video.seconds);
  const offer = notice?.offer;
  return (
    <div className="preview-notice" role="status">
      {total !== undefined && (
        <Callout severity="info">
          Recording: {seconds} of {total} s
          <button type="button" className="link" onClick={endRecording}>
            Stop and save
          </button>
        </Callout>
      )}
      {solo && (
        <Callout severity="info">
          Solo: {solo}
          <button type="button" className="link" onClick={endSolo}>
            End the solo
          </button>
        </Callout>
      )}
      {notice && (
        <Callout severity="warning">
          {notice.text}
          {offer && (
            <button type="button" className="link" onClick={OFFERS[offer]}>
              {offer} it
            </button>
          )}
        </Callout>
      )}
    </div>
  );
}

function ViewButtons({ paneButtons }: PreviewPaneProps): ReactNode {
  const following = usePlayback((state) => state.following);
  const group = useGroupIndex();
  const followed = useDocument(({ project }) => project.scene?.groups?.[group]?.id);
  return (
    <div className="view-buttons">
      <IconButton
        icon={LocateFixed}
        label={`Follow ${followed ?? 'the agent'}`}
        pressed={following}
        onClick={() => usePlayback.setState({ following: !following })}
      />
      <FitButton subject="the scene" onClick={fitScene} />
      {paneButtons}
    </div>
  );
}

/** The ways further in, each of which opens more of the editor. */
function Tools(): ReactNode {
  const isInspecting = useInspection(({ isOpen }) => isOpen);
  const isEditing = useLevel((level) => level.isEditing);
  const showsSettings = useFocus(({ inspector }) => inspector === 'scene');
  return (
    <div className="toolbar preview-tools">
      <button
        type="button"
        className="button"
        aria-pressed={isInspecting}
        title="Shows why an agent moves as it does: its forces, a timeline, plots and hints (I)"
        onClick={toggleInspecting}
      >
        <ScanSearch /> Inspect
      </button>
      <button type="button" className="button" aria-pressed={isEditing} onClick={toggleEditing}>
        <PencilRuler /> Edit level
      </button>
      <button type="button" className="button" aria-pressed={showsSettings} onClick={toggleSceneSettings}>
        <Settings2 /> Scene settings
      </button>
    </div>
  );
}

function Outcome(): ReactNode {
  const mode = usePlayback((state) => state.mode);
  const status = useRunReport((state) => state.status);
  const hasRecording = useRunReport((state) => state.hasRecording);
  return (
    <div className="toolbar preview-outcome">
      <p className="preview-status" data-testid="preview-status">
        {status.split(/(?<=\. )/).map((sentence) => (
          <span key={sentence}>{sentence}</span>
        ))}
      </p>
      {mode === 'trail' && <TrailControls />}
      {hasRecording && (
        <button
          type="button"
          className="button filled"
          title="Runs it again from the start, with your keys and clicks."
          onClick={replay}
        >
          <History /> Replay
        </button>
      )}
    </div>
  );
}

export function PreviewPane({ paneButtons }: PreviewPaneProps): ReactNode {
  const [session] = useState(() => new PreviewSession(new WorkerChannel()));
  const stage = useRef<StageControls>(null);
  const isLive = usePlayback(({ mode }) => mode === 'live');
  const isEditing = useLevel((level) => level.isEditing);
  const isInspecting = useInspection(({ isOpen }) => isOpen);
  // A click on Restart must not take the keys from the player.
  const returnKeys = ({ detail, target }: MouseEvent): void => {
    if (detail > 0 && target instanceof Element && target.closest('button')) stage.current?.focus();
  };
  useEffect(() => connectSession(session), [session]);
  return (
    <section
      className="preview"
      aria-label="Preview"
      onClickCapture={returnKeys}
      onPointerDownCapture={() => useLevel.setState({ hasKeys: isEditing })}
    >
      <div className="toolbar preview-playback">
        <PlaybackControls />
      </div>
      <Caption />
      {!isEditing && isLive && <PlaceButtons />}
      <div className="preview-main">
        {isEditing && <LevelBar />}
        <div className="preview-view">
          <PreviewStage ref={stage} session={session} />
          <Notices />
          <ViewButtons paneButtons={paneButtons} />
        </div>
        {isInspecting && <TimelineBar />}
      </div>
      <PreviewKey />
      <Outcome />
      <Tools />
    </section>
  );
}
