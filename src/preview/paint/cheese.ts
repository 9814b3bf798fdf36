import { addCircle } from './easel.ts';

const HOLES = [
  [-6, 3.5, 2.1],
  [1.5, 5, 1.5],
  [7, 2.2, 1.9],
] as const;

function fillShape(context: CanvasRenderingContext2D, color: string, trace: () => void): void {
  context.beginPath();
  trace();
  context.closePath();
  context.fillStyle = color;
  context.fill();
  context.stroke();
}

/** A wedge of cheese about 24 units wide, centred on the origin. */
export function paintCheese(context: CanvasRenderingContext2D): void {
  context.strokeStyle = '#b98108';
  context.lineWidth = 1;
  context.lineJoin = 'round';
  fillShape(context, '#f5bd2e', () => context.rect(-12, -1.5, 24, 10));
  fillShape(context, '#ffdd75', () => {
    context.moveTo(-12, -1.5);
    context.lineTo(3, -10);
    context.quadraticCurveTo(11, -8, 12, -1.5);
  });
  context.beginPath();
  for (const [x, y, radius] of HOLES) addCircle(context, x, y, radius);
  context.fillStyle = '#d3950c';
  context.fill();
}
