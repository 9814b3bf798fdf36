import {
  Activity,
  ChevronsRight,
  CircleQuestionMark,
  CornerUpRight,
  Crosshair,
  Expand,
  Gauge,
  type LucideIcon,
  MapPin,
  Rat,
  Shrink,
  Sigma,
  Users,
  Weight,
} from 'lucide-react';
import { own } from '../graph/json.ts';

const ICONS: Readonly<Record<string, LucideIcon>> = {
  target: MapPin,
  neighbours: Users,
  seek: Crosshair,
  wander: Activity,
  cruise: Gauge,
  avoid: CornerUpRight,
  separation: Expand,
  alignment: ChevronsRight,
  cohesion: Shrink,
  weight: Weight,
  sum: Sigma,
  output: Rat,
};

export function iconOf(type: string): LucideIcon {
  return own(ICONS, type) ?? CircleQuestionMark;
}
