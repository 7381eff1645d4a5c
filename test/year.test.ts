import {readdirSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {expect, onTestFinished, test, vi} from 'vitest';
import {range} from '../source/core/lists.ts';
import {person} from '../source/core/players/players.ts';
import {pickOne, seededRandom} from '../source/core/random.ts';
import {DAY_MS, HOUR_MS} from '../source/core/time/clock.ts';
import {games, gameWithId} from '../source/games/catalogue.ts';
import {openLeague} from '../source/league/open.ts';
import {tableOf} from '../source/reports/tournament.ts';
import {hostControls} from '../source/server/control/controls.ts';
import {championOf} from '../source/tournament/results.ts';
import {rebuilt} from './league/games.ts';
import {openLobby, remoteSession} from './support/session.tsx';

const NEW_YEAR = Date.parse('2031-01-06T18:00Z');
const SEASONS = new Map([
  [0, 'Spring'],
  [17, 'Summer'],
  [35, 'Autumn'],
]);
const [ERASED, BANNED] = ['Zebedee', 'Rascal'];
const NAMES = [ERASED, BANNED, ...range(3, 30).map((number) => `Member ${number}`)];

/** A server's lobby and controls, with the host's commands coming from a league of their own, as another process's do. */
class Club {
  random = seededRandom(2031);
  /** Who can still connect. */
  names = NAMES;
  /** Each result as its referee gave it, so that the tables are checked against something other than the log. */
  results = [];
  season;

  constructor() {
    this.#serve();
    for (const name of NAMES) this.lobby.leave(remoteSession(this, name).remote.member);
    this.host = openLeague(this.league.folder);
  }

  restart({isKilled}) {
    const backAt = Date.now() + 2 * DAY_MS;
    if (isKilled) vi.clearAllTimers();
    else this.lobby.close();
    vi.setSystemTime(backAt);
    this.#serve(openLeague(this.league.folder));
  }

  pair() {
    const one = pickOne(this.names, this.random);
    return [
      one,
      pickOne(
        this.names.filter((name) => name !== one),
        this.random,
      ),
    ];
  }

  /** At random, for at most this many moves. */
  play({referee}, moves = Number.POSITIVE_INFINITY) {
    for (let made = 0; made < moves && referee.waitingFor.length > 0; made++) {
      const [seat] = referee.waitingFor;
      referee.play(seat, pickOne(referee.game.rules.legalMoves(referee.viewFor(seat)), this.random));
    }
  }

  playLive() {
    const game = gameWithId(pickOne(['connect4', 'adding'], this.random));
    const members = this.pair().map((name) => this.lobby.enter(person(name)));
    const [, room] = members.map((from) => this.lobby.offer({from, game, chosen: {}}).value);
    this.play(room);
    for (const member of members) this.lobby.leave(member);
    vi.advanceTimersByTime(1000);
  }

  challenge([from, to]) {
    const {slow} = this.lobby;
    const {value: id} = slow.seek({from: person(from), to: person(to), game: games[0], chosen: {}, days: 1});
    return () => this.lobby.slow.takeUp(this.league.directory.lookUp(person(to)), id);
  }

  /** Two moves in every game, and hours later the rest, except in one game that is left to run out of time. */
  playSlowGames(meanwhile) {
    for (const room of this.lobby.slow.rooms) this.play(room, 2);
    vi.advanceTimersByTime(3 * HOUR_MS);
    meanwhile?.();
    const [neglected, ...others] = this.lobby.slow.rooms;
    for (const room of others) this.play(room);
    vi.advanceTimersByTime(DAY_MS);
    expect(neglected.referee.conclusion.game.ending).toBe('forfeited');
  }

  #serve(league) {
    Object.assign(this, openLobby({}, league));
    const {submit} = this.league.games;
    this.league.games.submit = (game, players, done) => {
      this.results.push({...game, ids: players.map(({id}) => id), season: this.season});
      submit(game, players, done);
    };
    this.controls = hostControls({...this, connections: new Set(), log() {}});
  }
}

function openSwiss({lobby, league}) {
  const organiser = lobby.enter(person(NAMES[2]));
  const plan = {game: 'connect4', chosen: {size: '7x7'}, format: 'swiss', title: 'Club Cup', days: 1};
  const {id} = lobby.director.open(plan, organiser).value;
  for (const name of NAMES) lobby.director.tournaments.join(id, league.directory.lookUp(person(name)));
  lobby.director.tournaments.start(id);
  lobby.leave(organiser);
  vi.advanceTimersByTime(1000);
  return id;
}

function playTheYear(club) {
  const {moderation} = club.host;
  const remove = (name, done) => {
    expect(done.ok).toBe(true);
    club.names = club.names.filter((each) => each !== name);
    club.controls.enforce();
  };
  const story = {};
  for (const week of range(0, 51)) {
    vi.advanceTimersByTime(Math.max(0, NEW_YEAR + week * 7 * DAY_MS - Date.now()));
    if (SEASONS.has(week)) club.season = club.host.startSeason(SEASONS.get(week)).value.name;
    vi.advanceTimersByTime(1000);
    for (const _ of range(1, 2)) club.playLive();

    if (week % 13 === 2) {
      const acceptances = range(1, 4).map(() => club.challenge(club.pair()));
      club.restart({isKilled: false});
      for (const accept of acceptances) expect(accept().ok).toBe(true);
      club.playSlowGames(() => club.restart({isKilled: true}));
    }
    if (week === 20) {
      story.swiss = openSwiss(club);
      club.playSlowGames(() => club.restart({isKilled: true}));
      club.challenge([ERASED, BANNED]);
      club.playSlowGames(() => remove(ERASED, moderation.erase(ERASED)));
      for (const _ of range(3, 5)) club.playSlowGames();
    }
    if (week === 30) remove(BANNED, moderation.ban(BANNED));
    if (week === 40) {
      // None from the summer, where a void could rightly take the cup from its winner.
      const others = club.results.filter(({rated, season}) => rated && season !== 'Summer');
      story.voided = others.filter((_, index) => index % 15 === 0).map(({id}) => id);
      expect(moderation.setVoid(story.voided, true).value).toHaveLength(story.voided.length);
    }
  }
  return story;
}

function pointsBy(results, {directory}) {
  const points = {};
  for (const {ids, players, winner} of results) {
    for (const [seat, id] of ids.entries()) {
      const {name} = directory.lookUp({kind: 'person', id, name: id});
      points[name] = (points[name] ?? 0) + (winner === null ? 1 : winner === players[seat] ? 3 : 0);
    }
  }
  return points;
}

const everythingIn = (league) => ({
  tables: [...league.standings.seasons(), {name: 'all', from: -Infinity, to: Infinity}].flatMap((season) =>
    [undefined, ...games].map((game) => league.standings.table(game?.id, {season})),
  ),
  honours: league.honours.all(),
  records: league.standings.records(),
  members: league.players.members(),
  history: [...league.games.history()],
});

test('after a year of a 30-player club, the tables are what was played, and equal a rebuild from the log', () => {
  vi.useFakeTimers({now: NEW_YEAR});
  onTestFinished(() => vi.useRealTimers());
  const club = new Club();
  const {swiss, voided} = playTheYear(club);
  const {league, lobby, results} = club;

  expect(league.standings.seasons().map(({name}) => name)).toEqual([...SEASONS.values()]);
  expect(league.games.count()).toBe(results.length);
  expect(results.length).toBeGreaterThan(190);
  for (const season of league.standings.seasons()) {
    const counted = results.filter((game) => game.season === season.name && game.rated && !voided.includes(game.id));
    const table = league.standings.table(undefined, {season}).map(({name, points}) => [name, points]);
    expect(Object.fromEntries(table)).toEqual(pointsBy(counted, league));
  }
  expect(everythingIn(rebuilt(league))).toEqual(everythingIn(league));
  expect(everythingIn(club.host)).toEqual(everythingIn(league));

  const cup = lobby.director.tournaments.findAny(swiss);
  const [places, champion] = [tableOf(cup), championOf(cup)];
  expect([places.length, cup.drawn.length]).toEqual([30, 5]);
  expect(places.filter(({left}) => left).map(({name}) => name)).toEqual(['Former player 1']);
  expect(league.honours.all().find(({title}) => title === 'Club Cup').winner).toBe(champion);
  expect(league.players.members().filter(({isBanned}) => isBanned)).toMatchObject([{name: BANNED}]);
  expect([lobby.slow.rooms, lobby.slow.challengesTo(league.directory.lookUp(person(BANNED)))]).toEqual([[], []]);

  const files = readdirSync(league.folder, {recursive: true}).map((name) => join(league.folder, name));
  expect(files.filter((path) => statSync(path).isFile() && readFileSync(path, 'utf8').includes(ERASED))).toEqual([]);
});
