import {games} from '../games/catalogue.ts';
import type {FinishedGame, League, Profile} from '../league/league.ts';

/** All that a player's page shows, for one game or overall. */
export interface PlayerFacts {
  readonly profile: Profile;
  readonly played: readonly {readonly game: string; readonly profile: Profile}[];
  readonly recent: readonly FinishedGame[];
  readonly honours: number;
  readonly records: number;
  /** Says that the figures are not just this season's, in a league that has seasons. */
  readonly span: string;
}

const RECENT_GAMES = 30;

export function playerFacts(league: League, name: string, game: string | undefined): PlayerFacts | undefined {
  const played = games.flatMap(({id}) => {
    const profile = league.profile(name, id);
    return profile ? [{game: id, profile}] : [];
  });
  const profile = game === undefined ? league.profile(name) : played.find((one) => one.game === game)?.profile;
  if (!profile) return undefined;
  const counts = (item: {game?: string}): boolean => game === undefined || item.game === game;
  return {
    profile,
    span: league.seasons().length > 0 ? ', all seasons' : '',
    played,
    recent: [...league.history({player: name, game}, {limit: RECENT_GAMES})],
    honours: league.honours().filter((honour) => counts(honour) && honour.winner === name).length,
    records: league.records().filter((record) => counts(record) && record.holder === name).length,
  };
}
