// What a command can give back, to say where the player goes next.

import {accept, type Result} from '../core/result.ts';
import type {Form, Outcome, Route} from './form.ts';
import type {Remote} from './session.ts';

export const HOME: Route = {screen: 'home'};

export const routeTo = (place: Route | Form): Route =>
  typeof place === 'function' ? {screen: 'form', form: place} : place;

/** Opens routes or forms on top of this form, so that going back returns to the form. */
export const open = (...places: (Route | Form)[]): Outcome => accept({go: 'open', routes: places.map(routeTo)});
/** Opens routes or forms in place of this form, and of the questions that led to it. */
export const replace = (...places: (Route | Form)[]): Outcome => accept({go: 'replace', routes: places.map(routeTo)});
export const ask = (form: Form): Outcome => accept({go: 'ask', form});
/** Swaps this question for another, without adding a step to go back through. */
export const revise = (form: Form): Outcome => accept({go: 'revise', form});
export const STAY: Outcome = accept({go: 'stay'});
export const BACK: Outcome = accept({go: 'back'});

/** The refusal in `done`, or else `then`, which may be made from the value. */
export function unlessRefused<Value>(done: Result<Value>, then: Outcome | ((value: Value) => Outcome) = STAY): Outcome {
  if (!done.ok) return done;
  return typeof then === 'function' ? then(done.value) : then;
}

/** Makes a command's `run` from an action. The player stays on the same form afterwards. */
export const staying = (action: () => void) => (): Outcome => {
  action();
  return STAY;
};

/** A game's command that only has something to say. The screens put it under the board. */
export const reply = (...said: readonly string[]): Outcome => accept({go: 'stay', said});

export function slowRoute({lobby}: Remote, id: string): Route {
  const room = lobby.slow.roomWithId(id);
  return room ? {screen: 'room', room} : {screen: 'slow', id};
}

export const showSlowGame = (remote: Remote, id: Result<string>): Outcome =>
  id.ok ? replace(slowRoute(remote, id.value)) : id;
