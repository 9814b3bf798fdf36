// A mouse wheel zooms. On a trackpad two fingers pan, and a pinch zooms. Browsers report all three as a wheel.
import type { Point } from './point.ts';

export interface ViewMove {
  /** In pixels on the screen. */
  readonly pan: Point;
  /** A factor, about the pointer. */
  readonly zoom: number;
}

type Wheel = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey' | 'metaKey' | 'timeStamp'> & {
  readonly wheelDeltaY?: number;
};

const ZOOM_PER_PIXEL = 0.0018;
/** A pinch comes as small steps with Ctrl held. */
const PINCH_GAIN = 5;
const LONGEST_STEP = 150;
const PIXELS_PER_LINE = 33;
/** A swipe starts gently, and a notch of a wheel is at least this many pixels. */
const SMALLEST_NOTCH = 50;
const NOTCH_TICKS = 120;
/** A fast swipe looks like a wheel, so steps that are closer than this many milliseconds go by the first. */
const GESTURE_GAP = 250;

function isNotch({ deltaX, deltaY, deltaMode, wheelDeltaY = Number.NaN }: Wheel): boolean {
  if (deltaMode !== 0) return true;
  // On a Mac a slow notch is about 4 pixels, never a whole number, while its ticks are whole.
  const isSlowNotch = wheelDeltaY % NOTCH_TICKS === 0 && wheelDeltaY !== 0 && !Number.isInteger(deltaY);
  return deltaX === 0 && (Math.abs(deltaY) >= SMALLEST_NOTCH || isSlowNotch);
}

/** Gives a function that says what each wheel event of one view asks for. */
export function wheelReader(): (event: Wheel) => ViewMove {
  let gesture = { isSwipe: false, lastAt: -Infinity };
  return (event) => {
    const { deltaX, deltaY, deltaMode, ctrlKey, metaKey, timeStamp } = event;
    const isSwipe = timeStamp - gesture.lastAt < GESTURE_GAP ? gesture.isSwipe : !isNotch(event);
    gesture = { isSwipe, lastAt: timeStamp };
    if (isSwipe && !ctrlKey && !metaKey) return { pan: { x: -deltaX, y: -deltaY }, zoom: 1 };
    const pixels = deltaY * (deltaMode === 0 ? 1 : PIXELS_PER_LINE);
    const gained = isSwipe ? pixels * PINCH_GAIN : Math.sign(pixels) * Math.max(Math.abs(pixels), SMALLEST_NOTCH);
    const step = Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, gained));
    return { pan: { x: 0, y: 0 }, zoom: Math.exp(-step * ZOOM_PER_PIXEL) };
  };
}
