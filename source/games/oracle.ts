import type {Result} from '../core/result.ts';
import type {Chosen} from './game.ts';

/** Answers `tuckshop solve`, a line at a time. */
export interface Oracle {
  /** `line` is trimmed and not blank. */
  answer(line: string, question: Question): Promise<Result<string>>;
}

export interface Question {
  readonly size?: string;
  /** The format asked for, which has been checked. */
  readonly chosen?: Chosen;
  readonly asks: 'score' | 'weak' | 'columns' | 'best';
  readonly threads?: number;
  readonly book: boolean;
  readonly seed?: number;
}
