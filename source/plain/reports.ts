import type {Route} from '../session/form.ts';
import type {Session} from '../session/session.ts';
import type {Dialogue} from './dialogue.ts';

const RECENT_GAMES = 10;
const REPORTS = ['reading', 'league', 'history', 'sheets', 'replay', 'review'] as const;

/** A route that leads nowhere else. */
type Report = Route & {readonly screen: (typeof REPORTS)[number]};

export const isReport = (route: Route): route is Report => REPORTS.some((screen) => screen === route.screen);

/** Each report's code is loaded on demand, so that a scripted game starts at once. */
export async function printRoute(dialogue: Dialogue, session: Session, route: Report): Promise<void> {
  const {console} = dialogue;
  const {league, remote} = session;
  switch (route.screen) {
    case 'reading':
      return dialogue.say(...route.paragraphs);
    case 'league':
      return dialogue.say((await import('../reports/league/table.ts')).tableText(league, route.game).trimEnd());
    case 'history':
      return (await import('../reports/league/history.ts')).printHistory(console, league, {limit: RECENT_GAMES});
    case 'sheets':
      return dialogue.say(...(await import('../reports/replay.ts')).sheetLines(route.game, route.snapshot));
    case 'replay':
      return dialogue.say(...(await (await import('../reports/replay.ts')).replayLines(route.game)));
    case 'review': {
      const withheld = await (await import('../session/analysis/access.ts')).whyNoReview(remote?.lobby, route.game);
      if (withheld) return dialogue.say(withheld);
      // A script's answers are written in advance, so a pipe gets the whole review and no questions.
      if (console.interactive) return (await import('./review.ts')).talkThrough(dialogue, session, route.game);
      const {printReview} = await import('../session/review/report.ts');
      return printReview(console, league, route.game, {isRemote: remote !== undefined, isBrief: dialogue.isBrief()});
    }
  }
}
