import {gameWithId} from '../../games/catalogue.ts';
import type {SavedGame} from '../../league/league.ts';
import {describeSaved, progressOfSaved} from '../../play/finished.ts';
import {Referee} from '../../play/referee.ts';
import {minuteOf} from '../../reports/dates.ts';
import {Tournaments} from '../../tournament/tournaments.ts';
import {KEYS} from '../../ui/keys.ts';
import type {Command, Form, Route} from '../form.ts';
import {replace, staying} from '../outcomes.ts';
import {requireBots} from '../seats.ts';
import {type Session, savedGamesOf} from '../session.ts';

const noteOn = ({tournament, assisted}: SavedGame): string =>
  tournament ? ' (tournament)' : assisted ? ' (practice)' : '';

export function resumeRoutes(session: Session, saved: SavedGame): Route[] {
  requireBots(session, saved.players, saved.tournament === undefined ? 'continue' : 'tournament');
  const play = {screen: 'play', referee: new Referee(session.league, saved)} as const;
  if (saved.tournament === undefined) return [play];
  const tournaments = new Tournaments(session.league, 'local');
  return [
    {screen: 'tournament', tournaments, id: saved.tournament},
    {...play, tournaments},
  ];
}

function commandsFor(session: Session, saved: SavedGame): Command[] {
  const id = `game:${saved.id}`;
  const label = `${saved.players.map(({name}) => name).join(' v ')}${noteOn(saved)}`;
  const about = [gameWithId(saved.game).title, progressOfSaved(saved), minuteOf(saved.savedAt)];
  const confirm = 'Discard this game for good?';
  const discard = staying(() => session.league.savedGames.remove(saved.id));
  return [
    {id, label, about, line: describeSaved(saved), run: () => replace(...resumeRoutes(session, saved))},
    {id: `${id}:discard`, of: id, label: 'discard', key: KEYS.discard, confirm, run: discard},
  ];
}

export const savedGamesForm =
  (session: Session): Form =>
  () => ({
    id: 'continue',
    layout: 'list',
    title: 'Continue',
    question: 'Waiting games',
    whenEmpty: 'No game is waiting.',
    commands: savedGamesOf(session).flatMap((saved) => commandsFor(session, saved)),
  });
