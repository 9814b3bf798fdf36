import { History, LocateFixed, PencilRuler, Scan, ScanSearch } from 'lucide-react';
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { useDocument } from '../state/document.ts';
import { useGroupIndex } from '../state/focus.ts';
import { toggleInspecting, useInspection } from '../state/inspection.ts';
import { useLevel } from '../state/level.ts';
import { fitScene, replay, restart, stop, usePlayback } from '../state/playback.ts';
import { useRunReport } from '../state/run-report.ts';
import { endSolo, useSoloTitle } from '../state/solo.ts';
import { Callout } from '../ui/callout.tsx';
import { IconButton } from '../ui/icon-button.tsx';
import { Caption } from './caption.tsx';
import { PreviewKey } from './inspect/preview-key.tsx';
import { TimelineBar } from './inspect/timeline-bar.tsx';
import { toggleEditing } from './level/level-actions.ts';
import { LevelBar } from './level/level-bar.tsx';
import { PlaceButtons } from './place-buttons.tsx';
import { PlaybackControls } from './playback-controls.tsx';
import { connectSession } from './session/connect-session.ts';
import { PreviewSession } from './session/session.ts';
import { PreviewStage, type StageControls } from './stage/preview-stage.tsx';
import { TrailControls } from './trail-controls.tsx';
import { WorkerChannel } from './worker/worker-channel.ts';
import './preview.css';
import './inspect/inspect.css';

const OFFERS = { Stop: stop, Restart: restart };

function Notices(): ReactNode {
  const notice = useRunReport((state) => state.notice);
  const solo = useSoloTitle();
  const offer = notice?.offer;
  return (
    <div className="preview-notice" role="status">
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

function StatusLine(): ReactNode {
  const status = useRunReport((state) => state.status);
  return (
    <p className="preview-status" data-testid="preview-status">
      {status}
    </p>
  );
}

export function PreviewPane({ paneButtons }: { readonly paneButtons: ReactNode }): ReactNode {
  const [session] = useState(() => new PreviewSession(new WorkerChannel()));
  const stage = useRef<StageControls>(null);
  const mode = usePlayback((state) => state.mode);
  const following = usePlayback((state) => state.following);
  const hasRecording = useRunReport((state) => state.hasRecording);
  const isEditing = useLevel((level) => level.isEditing);
  const isInspecting = useInspection(({ isOpen }) => isOpen);
  const group = useGroupIndex();
  const followed = useDocument(({ project }) => project.scene?.groups?.[group]?.id);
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
      <div className="toolbar">
        <PlaybackControls />
        <span className="spacer" />
        <IconButton
          icon={LocateFixed}
          label={`Follow ${followed ?? 'the agent'}`}
          pressed={following}
          onClick={() => usePlayback.setState({ following: !following })}
        />
        <IconButton icon={Scan} label="Fit the scene" onClick={fitScene} />
        {paneButtons}
      </div>
      {isEditing ? <LevelBar /> : <Caption />}
      <div className="preview-view">
        <PreviewStage ref={stage} session={session} />
        <Notices />
        {!isEditing && mode === 'live' && <PlaceButtons />}
        {!isEditing && (
          <div className="preview-doors">
            <button
              type="button"
              className="button"
              aria-pressed={isInspecting}
              title="Shows why an agent moves as it does: its forces, a timeline, plots and hints (I)"
              onClick={toggleInspecting}
            >
              <ScanSearch /> Inspect
            </button>
            <button type="button" className="button" onClick={toggleEditing}>
              <PencilRuler /> Edit level
            </button>
          </div>
        )}
      </div>
      <PreviewKey />
      {isInspecting && <TimelineBar />}
      <div className="toolbar">
        <StatusLine />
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
    </section>
  );
}
