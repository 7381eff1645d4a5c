import {count} from '../../core/text/text.ts';
import {games, gameWithId} from '../../games/catalogue.ts';
import type {FinishedGame, Honour, League, LeagueRecord, Season, Standing, TableView} from '../../league/league.ts';
import {ALL_TIME, hasEnded} from '../../league/standings/seasons.ts';
import {detailsOf, headlineOf} from '../league/history.ts';
import {COUNTS} from '../league/table.ts';
import {html, htmlDocument, type Markup, STYLE, styleOnly} from './markup.ts';

const LATEST_RESULTS = 10;
const MOST_HONOURS = 24;
const RESULT_WORDS: Readonly<Record<string, string>> = {W: 'won', D: 'drew', L: 'lost'};

const longDay = (time: string | number): string =>
  new Date(time).toLocaleDateString('en-GB', {day: 'numeric', month: 'short', year: 'numeric'});

const day = (time: string): Markup => html`<time datetime="${time}">${longDay(time)}</time>`;

/** Isolates a name, so that a right-to-left script cannot reorder the text around it. */
const named = (name: string): Markup => html`<bdi>${name}</bdi>`;

const resultIcon = (result: string): Markup => html`<i class="${result}">${result}</i>`;

function standingRow(standing: Standing): Markup {
  const {rank, name, rating} = standing;
  const results = [...standing.form];
  return html`
    <tr><td class="rank"><span>${rank}</span></td><th scope="row">${named(name)}</th>
    ${COUNTS.map(({key}) => html`<td class="${key}">${standing[key]}</td>`)}
    ${rating && html`<td>${Math.round(rating.rating)}<small>${rating.provisional ? '?' : ''}</small></td>`}
    <td class="recent"><span class="form" role="img" aria-label="${results.map((each) => RESULT_WORDS[each]).join(', ')}">${results.map(resultIcon)}</span></td></tr>`;
}

function tableSection(title: string, table: readonly Standing[]): Markup {
  const abbreviated = (short: string, long: string, kind: string): Markup =>
    html`<th scope="col" class="${kind}"><abbr title="${long}">${short}</abbr></th>`;
  if (table.length === 0) return listSection(title, '', [], 'Nobody is in this table yet.');
  return html`
    <section><h2>${title} <small>${count(table.length, 'player')}</small></h2>
    <table><thead><tr>${abbreviated('#', 'Place', 'rank')}<th scope="col" class="player">Player</th>
    ${COUNTS.map(({key, heading, short}) => abbreviated(short, heading, key))}
    ${table[0]?.rating && html`<th scope="col" class="rating">Rating</th>`}<th scope="col" class="recent">Form</th></tr></thead>
    <tbody>${table.map(standingRow)}</tbody></table></section>`;
}

const listSection = (title: string, kind: string, items: readonly Markup[], none: string): Markup => html`
  <section><h2>${title}</h2>${items.length > 0 ? html`<ul class="${kind}">${items}</ul>` : html`<p class="none">${none}</p>`}</section>`;

const honourItem = ({winner, title, wonAt}: Honour): Markup => html`
  <li><b>${named(winner)}</b><small>${named(title)} · ${day(wonAt)}</small></li>`;

function resultItem(game: FinishedGame): Markup {
  const [first, verb, second] = headlineOf(game);
  return html`
    <li><span><b>${named(first)}</b> ${verb} <b>${named(second)}</b></span>
    <small>${gameWithId(game.game).title} · ${detailsOf(game)} · ${day(game.endedAt)}</small></li>`;
}

const recordItem = ({game, title, figure, holder}: LeagueRecord): Markup => html`
  <li><span><b>${named(holder)}</b> ${figure}</span><small>${gameWithId(game).title} · ${title}</small></li>`;

function latestResults(league: League, game: string | undefined, season: Season): FinishedGame[] {
  const latest: FinishedGame[] = [];
  for (const finished of league.games.history({game, season}, {limit: 100 * LATEST_RESULTS})) {
    if (finished.rated && !finished.void && latest.push(finished) === LATEST_RESULTS) break;
  }
  return latest;
}

function datesOf(season: Season): string {
  const from = Number.isFinite(season.from) ? longDay(season.from) : undefined;
  if (hasEnded(season)) return `Final tables, ${from ? `${from} to` : 'up to'} ${longDay(season.to)}`;
  return `${from ? `Since ${from}` : 'All time'} · updated ${longDay(Date.now())}`;
}

/** The tables, honours, latest results and records, as one page that needs no other file. */
export function leaguePage(league: League, game: string | undefined, {bots, ...view}: TableView): string {
  const {season = league.standings.seasons().at(-1) ?? ALL_TIME} = view;
  const isShown = (item: {game?: string}): boolean => game === undefined || item.game === game;
  const tables = [...(game ? [] : [{id: undefined, title: 'Overall'}]), ...games.filter(({id}) => isShown({game: id}))]
    .map(({id, title}) => ({
      title: bots ? `${title}: bots` : title,
      table: league.standings.table(id, {...view, season, bots}),
    }))
    .filter(({table}, at) => at === 0 || table.length > 0);
  const title = season === ALL_TIME ? 'League tables' : season.name;
  const honours = league.honours.all().filter((honour) => isShown(honour) && Date.parse(honour.wonAt) <= season.to);
  const records = hasEnded(season) ? [] : league.standings.records().filter(isShown);
  const body = html`
    <header><div><p class="brand"><i></i><i></i><i></i><i></i> tuckshop league</p>
    <h1>${named(title)}</h1><p>${datesOf(season)}</p></div></header>
    <main><div>${tables.map(({title, table}) => tableSection(title, table))}</div>
    <aside>${listSection('Honours', 'honours', honours.slice(0, MOST_HONOURS).map(honourItem), 'Win a tournament or a season to be first.')}
    ${listSection('Latest results', 'results', latestResults(league, game, season).map(resultItem), 'No games yet.')}
    ${records.length > 0 && listSection('All-time records', 'results', records.map(recordItem), '')}</aside></main>
    <footer>A win is 3 points and a draw is 1. Form ends with the latest game. A rating with ? is provisional.
    ${view.order === 'rating' && "Each game's table is in order of rating."}</footer>`;
  return htmlDocument(title, styleOnly(STYLE), body);
}
