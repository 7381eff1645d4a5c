import {randomInt} from 'node:crypto';
import type {Random} from '../core/random.ts';

const RANGE = 2 ** 47;

/** Game ids are public and come from `Math.random`, whose next numbers can be worked out from its last few. */
export const secureRandom: Random = () => randomInt(RANGE) / RANGE;
