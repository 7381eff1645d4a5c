import {measure} from '../../../source/terminal/output/measure.ts';

export default function widestLine(text: string): number {
  return measure(text).width;
}
