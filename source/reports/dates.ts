import {lightFormat} from 'date-fns/lightFormat';

/** "2026-01-31", in this machine's time zone. */
export const dayOf = (time: string): string => lightFormat(time, 'yyyy-MM-dd');

/** "2026-01-31 18:04", in this machine's time zone. */
export const minuteOf = (time: string): string => lightFormat(time, 'yyyy-MM-dd HH:mm');
