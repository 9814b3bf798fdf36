import { DARK, fillOval, type LookPainter, onBothSides } from './brush.ts';

const PINK = '#eba3a8';

export const paintMouse: LookPainter = (context, fur, wag) => {
  context.lineCap = 'round';
  context.beginPath();
  context.moveTo(-1.4, 0);
  context.bezierCurveTo(-2.3, 0.7 * wag, -2.9, -0.8 * wag, -3.9, 0.3 * wag);
  context.strokeStyle = PINK;
  context.lineWidth = 0.24;
  context.stroke();

  context.beginPath();
  for (const side of [-1, 1]) {
    for (const sweep of [-0.2, 0.25]) {
      context.moveTo(1.55, 0);
      context.lineTo(1.6 + sweep, side * 0.95);
    }
  }
  context.strokeStyle = fur;
  context.lineWidth = 0.06;
  context.stroke();

  context.beginPath();
  context.moveTo(1.9, 0);
  context.bezierCurveTo(1.1, 0.55, 0.2, 1, -0.6, 0.95);
  context.bezierCurveTo(-1.9, 0.85, -1.9, -0.85, -0.6, -0.95);
  context.bezierCurveTo(0.2, -1, 1.1, -0.55, 1.9, 0);
  context.fillStyle = fur;
  context.fill();

  onBothSides(context, () => {
    fillOval(context, fur, 0.5, 0.82, 0.55);
    fillOval(context, PINK, 0.56, 0.86, 0.35);
    fillOval(context, DARK, 1.2, 0.22, 0.11);
  });
  fillOval(context, PINK, 1.88, 0, 0.17);
};
