// The looks of what stays where it is put.
import { DARK, fill, fillOval, LIGHT, type LookPainter, SHADE } from './brush.ts';

const METAL = '#d8dade';

export const paintCheese: LookPainter = (context, color) => {
  fill(context, color, 'M-1.15 .8V-.05L.55-.95Q1.05-.6 1.15-.05V.8Z');
  fill(context, LIGHT, 'M-1.15-.05L.55-.95Q1.05-.6 1.15-.05Z');
  fillOval(context, SHADE, -0.5, 0.4, 0.2);
  fillOval(context, SHADE, 0.25, 0.28, 0.15);
  fillOval(context, SHADE, 0.72, 0.52, 0.17);
};

export const paintTrap: LookPainter = (context, wood) => {
  fill(context, wood, 'M-1.2-.72H1.2V.72H-1.2Z');
  fill(context, SHADE, 'M-1.2 .56H1.2V.72H-1.2Z');
  fill(context, DARK, 'M0-.56H-1.04V.5H0V.34H-.88V-.4H0Z');
  fill(context, METAL, 'M-.14-.62H.18V.56H-.14Z');
  fill(context, '#f2b92b', 'M.45 .24V-.1L.95-.3V.24Z');
};

export const paintHole: LookPainter = (context, earth) => {
  fillOval(context, earth, 0, 0, 1.1);
  fillOval(context, SHADE, 0, 0, 0.92);
  fillOval(context, DARK, 0, 0.05, 0.74);
};
