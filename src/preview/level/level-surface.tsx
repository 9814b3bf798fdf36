// Lies over the stage while the level is being edited, and hands the pointer to the tool.
import type Konva from 'konva';
import { type MouseEvent, type PointerEvent, type ReactNode, type RefObject, useEffect, useRef } from 'react';
import { currentProject, dropTentativeEdit } from '../../state/document.ts';
import { selectItems, useLevel } from '../../state/level.ts';
import { holdKeys } from '../../ui/hold-keys.ts';
import { pointOf } from '../../ui/point.ts';
import type { ViewSteerer } from '../../ui/view-gestures.ts';
import { finishChain, nextPoint, setPendingPoints, showChain } from './chain-tool.ts';
import type { Gesture } from './gesture.ts';
import { itemAt, type Pointer } from './pointing.ts';
import { insertPoint } from './select-tool.ts';
import { TOOLS } from './tools.ts';

interface LevelSurfaceProps {
  readonly stage: RefObject<Konva.Stage | null>;
  readonly steer: ViewSteerer;
}

const CLICK_PIXELS = 4;
const MODIFIERS = ['Shift', 'Control', 'Meta', 'Alt', 'Tab'];

/** While a chain is being drawn these keys are its own. Any other ends it first, so that Save saves it. */
function pressWhileDrawing(event: KeyboardEvent): void {
  const { pendingPoints } = useLevel.getState();
  const { key, target } = event;
  if (
    pendingPoints.length === 0 ||
    MODIFIERS.includes(key) ||
    (target instanceof Element && target.closest('input, button, [role="alertdialog"]'))
  )
    return;
  const stepsBack = key === 'Backspace' || key === 'Delete' || (key === 'z' && (event.ctrlKey || event.metaKey));
  if (stepsBack) setPendingPoints(pendingPoints.slice(0, -1));
  else if (key === 'Escape') setPendingPoints([]);
  else finishChain();
  if (stepsBack || key === 'Escape' || key === 'Enter') event.preventDefault();
}

function finishOnLeaving({ target }: Event): void {
  if (target instanceof Element && !target.closest('.preview, [role="alertdialog"]')) finishChain();
}

export function LevelSurface({ stage, steer }: LevelSurfaceProps): ReactNode {
  const tool = useLevel((level) => level.tool);
  const running = useRef<{ gesture: Gesture; down: Pointer; id: number; isDragging: boolean }>(undefined);
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', pressWhileDrawing, { signal: listening.signal, capture: true });
    window.addEventListener('pointerdown', finishOnLeaving, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, []);

  const pointerOf = ({ nativeEvent, currentTarget, shiftKey, ctrlKey, metaKey }: MouseEvent): Pointer => {
    const screen = pointOf(nativeEvent);
    const { left, top } = currentTarget.getBoundingClientRect();
    const view = stage.current!;
    const pixel = 1 / view.scaleX();
    return {
      place: [(screen.x - left - view.x()) * pixel, (screen.y - top - view.y()) * pixel],
      screen,
      pixel,
      shiftKey,
      modKey: ctrlKey || metaKey,
    };
  };
  const panning = ({ screen: start }: Pointer): Gesture => {
    let last = start;
    return {
      drag({ screen }) {
        steer(last, { pan: { x: screen.x - last.x, y: screen.y - last.y }, zoom: 1 });
        last = screen;
      },
    };
  };
  const cancel = (): void => {
    running.current = undefined;
    useLevel.setState({ selectionBox: undefined });
    dropTentativeEdit();
  };

  const press = (event: PointerEvent): void => {
    // A second finger makes it a pinch.
    if (running.current) cancel();
    if (!event.isPrimary || event.button > 1) return;
    const down = pointerOf(event);
    // A field may hold typed text, which must be taken before this starts.
    event.currentTarget.closest<HTMLElement>('.preview-stage')?.focus();
    event.currentTarget.setPointerCapture(event.pointerId);
    holdKeys(cancel);
    const gesture = (event.button === 0 && TOOLS[tool].start(down)) || panning(down);
    running.current = { gesture, down, id: event.pointerId, isDragging: false };
  };
  const move = (event: PointerEvent<HTMLElement>): void => {
    const pointer = pointerOf(event);
    const present = running.current;
    if (present?.id === event.pointerId) {
      present.isDragging ||=
        Math.hypot(pointer.screen.x - present.down.screen.x, pointer.screen.y - present.down.screen.y) >= CLICK_PIXELS;
      if (present.isDragging) present.gesture.drag?.(pointer);
    } else if (tool === 'select') {
      event.currentTarget.dataset.overItem = String(itemAt(currentProject(), pointer) !== undefined);
    } else {
      useLevel.setState({ cursor: nextPoint(pointer) });
      showChain();
    }
  };
  const release = (event: PointerEvent): void => {
    const ended = running.current;
    if (ended?.id !== event.pointerId) return;
    running.current = undefined;
    useLevel.setState({ selectionBox: undefined });
    if (ended.isDragging) ended.gesture.drop?.(pointerOf(event));
    else ended.gesture.click?.();
  };
  const leave = (): void => {
    useLevel.setState({ cursor: undefined });
    if (useLevel.getState().pendingPoints.length > 0) showChain();
  };
  const selectForMenu = (event: MouseEvent): void => {
    const key = itemAt(currentProject(), pointerOf(event))?.key;
    finishChain();
    if (key === undefined || !useLevel.getState().selected.has(key)) selectItems(key === undefined ? [] : [key]);
  };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: commands and the fields above do the same from the keyboard.
    <div
      className="level-surface"
      data-tool={tool}
      onPointerDown={press}
      onPointerMove={move}
      onPointerUp={release}
      onPointerCancel={cancel}
      onPointerLeave={leave}
      onDoubleClick={(event) => tool === 'select' && insertPoint(pointerOf(event))}
      onContextMenu={selectForMenu}
    />
  );
}
