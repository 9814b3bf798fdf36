import { MoveUpRight, StepBack, StepForward } from 'lucide-react';
import { type CSSProperties, type ReactNode, useCallback, useMemo, useRef } from 'react';
import { stateTint } from '../../graph/model/tints.ts';
import { stateTitle } from '../../nodes/states/chart.ts';
import type { Contact } from '../../replay/trail.ts';
import type { FullScene } from '../../scene/defaults.ts';
import { useGroupIndex } from '../../state/focus.ts';
import { inspectedAgent, toggleMagnifying, useInspection } from '../../state/inspection.ts';
import { type Past, useClock, useReadout } from '../../state/readout.ts';
import { useScene } from '../../state/use-scene.ts';
import { SelectField } from '../../ui/fields/select-field.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { describeLifeEvent } from './lives.ts';
import { goTo, goToContact, goToLifeEvent, stepBy } from './travel.ts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4].map((speed) => ({ value: String(speed), label: `${speed}×` }));
/** Contacts that are nearer together than one of these share a mark. */
const MARK_SLOTS = 40;
const EDIT_SLOTS = 200;
const MOST_STAYS = 400;
const NOTHING_YET: Past = { first: 0, last: 0, contacts: [], lives: [], edits: [] };

interface Mark {
  readonly contact: Contact;
  readonly label: string;
  readonly isOwn: boolean;
}

function placeOn({ first, last }: Past, seconds: number): CSSProperties {
  return { left: `${(100 * (seconds - first)) / (last - first || 1)}%` };
}

/** In each slot the first contact, or the first of the inspected agent's own. */
function marksOf({ first, last, contacts }: Past, scene: FullScene, group: number, serial: number): Mark[] {
  const slots = new Map<number, Mark>();
  for (const contact of contacts) {
    const seconds = contact.step / scene.stepsPerSecond;
    const slot = Math.floor((MARK_SLOTS * (seconds - first)) / (last - first));
    const { agent } = contact;
    const isOwn = agent.group === group && agent.serial === serial;
    if (slots.has(slot) && (slots.get(slot)!.isOwn || !isOwn)) continue;
    slots.set(slot, {
      contact,
      isOwn,
      label: `Contact of ${scene.groups[agent.group]?.id} ${agent.serial} at ${seconds.toFixed(2)} s`,
    });
  }
  return [...slots.values()];
}

function Marks({ past }: { readonly past: Past }): ReactNode {
  const scene = useScene();
  const group = useGroupIndex();
  const serial = useInspection(() => inspectedAgent()?.serial ?? 0);
  const marks = useMemo(() => marksOf(past, scene, group, serial), [past, scene, group, serial]);
  const stepsPerSlot = ((past.last - past.first) * scene.stepsPerSecond) / EDIT_SLOTS;
  const edits = new Map(past.edits.map((step) => [Math.round(step / stepsPerSlot), step]));
  const lives = past.lives.filter(({ agent }) => agent.group === group && agent.serial === serial);
  return (
    <div className="timeline-marks">
      {past.played !== undefined && past.played < past.last && (
        <span className="forecast" style={placeOn(past, past.played)} />
      )}
      {[...edits.values()].map((step) => (
        <span key={step} className="edit-mark" style={placeOn(past, step / scene.stepsPerSecond)} />
      ))}
      {lives.map((event) => (
        <button
          key={event.type}
          type="button"
          className="contact-mark life-mark"
          tabIndex={-1}
          aria-label={describeLifeEvent(scene, event)}
          title={describeLifeEvent(scene, event)}
          style={placeOn(past, event.step / scene.stepsPerSecond)}
          onClick={() => goToLifeEvent(event)}
        />
      ))}
      {marks.map(({ contact, label, isOwn }) => (
        <button
          key={`${contact.step} ${contact.agent.group} ${contact.agent.serial}`}
          type="button"
          className="contact-mark"
          tabIndex={-1}
          data-own={isOwn}
          data-foreseen={contact.step > (past.played ?? Infinity) * scene.stepsPerSecond}
          aria-label={label}
          title={label}
          style={placeOn(past, contact.step / scene.stepsPerSecond)}
          onClick={() => goToContact(contact)}
        />
      ))}
    </div>
  );
}

/** The inspected agent's states. A click goes to the moment at which one was entered. */
function StateBand({ past }: { readonly past: Past }): ReactNode {
  const span = past.last - past.first || 1;
  // A flicker could make thousands, which no one could point at.
  const stays = (past.series?.stays ?? []).filter(({ end }) => end > past.first).slice(-MOST_STAYS);
  if (stays.length === 0) return null;
  return (
    <div className="state-band" data-testid="state-band">
      {stays.map(({ state, index, cause, start, end }) => {
        const label = `${stateTitle(state)} from ${start.toFixed(2)} s${cause ? `, by ${cause}` : ''}`;
        const shownStart = Math.max(start, past.first);
        const style = {
          ...placeOn(past, shownStart),
          width: `${(100 * (end - shownStart)) / span}%`,
          '--tint': `var(--tint-${stateTint(index)})`,
        };
        return (
          <button
            key={start}
            type="button"
            tabIndex={-1}
            aria-label={label}
            title={label}
            style={style}
            onClick={() => goTo(shownStart)}
          >
            {stateTitle(state)}
          </button>
        );
      })}
    </div>
  );
}

export function TimelineBar(): ReactNode {
  const past = useReadout((readout) => readout.past) ?? NOTHING_YET;
  const speed = useInspection((inspection) => inspection.speed);
  const { stepsPerSecond } = useScene();
  const magnifies = useInspection((inspection) => inspection.magnifies);
  const slider = useRef<HTMLInputElement>(null);
  const reading = useRef<HTMLSpanElement>(null);
  const { first, last } = past;
  useClock(
    useCallback(
      (time) => {
        const text = `${time.toFixed(2)} s`;
        const steps = { min: Math.round(first * stepsPerSecond), max: Math.round(last * stepsPerSecond) };
        Object.assign(slider.current!, steps, { value: Math.round(time * stepsPerSecond), ariaValueText: text });
        reading.current!.textContent = text;
      },
      [first, last, stepsPerSecond],
    ),
  );
  return (
    <div className="toolbar timeline">
      <IconButton icon={StepBack} label="Step back" keys="," onClick={() => stepBy(-1)} />
      <IconButton icon={StepForward} label="Step on" keys="." onClick={() => stepBy(1)} />
      <div className="timeline-track">
        <input
          ref={slider}
          type="range"
          aria-label="Time"
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber / stepsPerSecond)}
        />
        <Marks past={past} />
        <StateBand past={past} />
      </div>
      <span ref={reading} className="timeline-time" data-testid="time" />
      <IconButton icon={MoveUpRight} label="Longer arrows" pressed={magnifies} onClick={toggleMagnifying} />
      <SelectField
        label="Playback speed"
        hideLabel
        value={String(speed)}
        options={SPEEDS}
        onChange={(chosen) => useInspection.setState({ speed: Number(chosen) })}
      />
    </div>
  );
}
