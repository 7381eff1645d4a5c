import type {Dialogue} from '../plain/dialogue.ts';
import type {Route} from '../screens/route.ts';
import type {Session} from '../session/session.ts';

/** The two ways to reach one place: the screens to open, and the same in plain mode. */
export interface Destination<Kind extends Session = Session> {
  routes(session: Kind): readonly Route[];
  plain(dialogue: Dialogue, session: Kind): Promise<void>;
}

export const HOME: Route = {screen: 'home'};
