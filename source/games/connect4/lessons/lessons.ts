import {BASICS} from './basics.ts';
import type {Connect4Lesson} from './step.ts';
import {STRATEGY} from './strategy.ts';
import {TACTICS} from './tactics.ts';

export const lessons: readonly Connect4Lesson[] = [...BASICS, ...TACTICS, ...STRATEGY];
