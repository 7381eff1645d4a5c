import {expect, test, vi} from 'vitest';

test('the process is overloaded while its event loop has little rest, and not after', async () => {
  const spent = {active: 0, idle: 0};
  vi.spyOn(performance, 'eventLoopUtilization').mockImplementation((now, then) => {
    if (!now) return {...spent};
    const [active, idle] = [now.active - then.active, now.idle - then.idle];
    return {active, idle, utilization: active / (active + idle)};
  });
  // A copy of its own, since the module remembers its last reading.
  const {isOverloaded} = await import('../../source/terminal/load.ts?fresh');
  const after = (active, idle) => {
    spent.active += active;
    spent.idle += idle;
    return isOverloaded();
  };
  expect([after(20, 0), after(400, 20), after(10, 10), after(50, 500)]).toEqual([false, true, true, false]);
});
