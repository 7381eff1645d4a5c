import type {Dialogue} from '../plain/dialogue.ts';
import type {Route} from '../screens/route.ts';
import type {Visit} from '../session/session.ts';

/** The two ways to reach one place: the screens to open, and the same in plain mode. */
export interface Destination<Kind extends Visit = Visit> {
  routes(visit: Kind): readonly Route[];
  plain(dialogue: Dialogue, visit: Kind): Promise<void>;
}

export const HOME: Route = {screen: 'home'};
