import type {Seat} from '../../games/rules.ts';
import {resultsOf} from '../../tournament/results.ts';
import {type Tournament, termsOf, titleOf} from '../../tournament/tournament.ts';
import type {ProjectedPairing, ProjectorView} from '../projector.ts';
import {describePairing, describeProgress, figureColumns, type TableRow, tableOf} from '../tournament.ts';
import {html, htmlDocument, type Markup, STYLE, styleOnly} from './markup.ts';

/** A projected table with more rows than this is split into two columns. */
const LONGEST_COLUMN = 16;
/** The room, in letters, that a board's heading needs for its counters, its star and the "v". */
const BETWEEN_NAMES = 8;

/** Every size is a share of the window, so that the page fills any screen and never scrolls. */
const PROJECTOR_STYLE = html`
  * { box-sizing: border-box; margin: 0; min-width: 0; min-height: 0 }
  body { height: 100vh; padding: 2vh 2vw; display: flex; flex-direction: column; gap: 2vh; overflow: hidden;
    background: #0d1526; color: #fff; font: 600 min(4vh, 2.4vw)/1.15 system-ui, sans-serif }
  header { display: flex; justify-content: space-between; gap: 2vw; font-size: 1.5em; flex: none }
  h1 { font-size: 1em; color: #f6c443 } header p, footer { flex: none }
  h1, th, h2 span, footer { overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
  footer, thead, .left, .settled p { color: #a9b6cf } .offline footer { color: #ff8a80 } .offline main { opacity: .5 }
  main { flex: 1; display: flex; gap: 1.5vw; align-items: start }
  table { flex: 0 0 var(--width); table-layout: fixed; width: var(--width); border-collapse: collapse;
    font-size: min(var(--line), var(--width) / 12); font-variant-numeric: tabular-nums }
  td, th { padding: .15em .25em; text-align: right } tbody tr:nth-child(odd) { background: #1a2742 }
  thead { font-size: .5em } thead th { width: 4.2em } thead .rank { width: 3.4em } thead .player { width: auto }
  .player, tbody th { text-align: left } tbody th { font-weight: inherit } .points { color: #f6c443 } small { font-size: .5em }
  tbody bdi { font-size: clamp(.5em, 7.5em / var(--letters), 1em) }
  .games, .champion { flex: 1; height: 100%; display: grid; gap: 1vh }
  .games { grid-template-columns: repeat(var(--across), 1fr); grid-auto-rows: 1fr }
  article, .champion, .board { container-type: size }
  article { display: flex; flex-direction: column; background: #1a2742; border-radius: 1vh; padding: .6vh; text-align: center }
  h2 { display: flex; justify-content: center; gap: .6em; font-size: min(8.5cqw, 13cqh, 160cqw / var(--letters)); flex: none }
  article p { margin: auto; font-size: min(10cqw, 16cqh) } .turn { text-decoration: underline } .won { color: #6fe09b }
  .board { flex: 1; display: grid; place-content: center; margin-top: .5vh }
  .grid { display: grid; grid-template-columns: repeat(7, 14cqmin); grid-auto-rows: 14cqmin; background: #2456c4; border-radius: 3cqmin }
  i { display: inline-block; margin: 8%; border-radius: 50%; background: #0d1526 } h2 i { width: .7em; height: .7em; margin: 0 .2em 0 0 }
  .seat0 { background: #ff5a4d } .seat1 { background: radial-gradient(#0d1526 28%, #ffd43b 32%) }
  .champion { place-content: center; text-align: center; overflow-wrap: anywhere }
  .champion strong { font-size: min(30cqh, 130cqw / var(--letters)); color: #6fe09b } .champion b { font-size: 20cqh; color: #f6c443 }
`;

/** A failed fetch leaves the last page up, so the projector outlasts a restart of the server. */
export const PROJECTOR_SCRIPT = `setInterval(async () => {
  try {
    const reply = await fetch(location.href, {cache: 'no-store', signal: AbortSignal.timeout(5000)});
    if (reply.status === 403 || reply.status === 404) return location.reload();
    if (!reply.ok) throw new Error(reply.statusText);
    document.body = new DOMParser().parseFromString(await reply.text(), 'text/html').body;
  } catch {
    document.body.className = 'offline';
    document.querySelector('footer').textContent = 'The server is not answering. This page keeps trying.';
  }
}, 2000);`;

function standings(tournament: Tournament, rows: readonly TableRow[], isBrief = false): Markup {
  const columns = figureColumns(tournament).filter(({optional}) => !isBrief || optional === undefined);
  const line = (row: TableRow): Markup => html`
    <tr class="${row.left ? 'left' : ''}"><td class="rank"><span>${row.rank}</span></td>
    <th scope="row" style="--letters: ${row.name.length}"><bdi>${row.name}</bdi>${row.left && html` <small>(left)</small>`}</th>
    ${columns.map(({heading, cell}) => html`<td class="${heading === 'Pts' ? 'points' : ''}">${cell(row)}</td>`)}</tr>`;
  return html`
    <table><thead><tr><th scope="col" class="rank">#</th><th scope="col" class="player">Player</th>
    ${columns.map(({heading}) => html`<th scope="col">${heading}</th>`)}</tr></thead><tbody>${rows.map(line)}</tbody></table>`;
}

/** The table and every result, as one page that needs nothing else. */
export function tournamentPage(tournament: Tournament): string {
  const title = titleOf(tournament);
  const rounds = resultsOf(tournament).rounds.map(
    ({title, pairings}) => html`
      <section><h2>${title}</h2><ul>${pairings.map((each) => html`<li>${describePairing(tournament, each)}</li>`)}</ul></section>`,
  );
  return htmlDocument(
    title,
    styleOnly(STYLE),
    html`
      <header><div><h1><bdi>${title}</bdi></h1><p>${termsOf(tournament)}: ${describeProgress(tournament)}</p></div></header>
      <main><section><h2>Table</h2>${standings(tournament, tableOf(tournament))}</section><aside>${rounds}</aside></main>
      <footer>A win is 3 points and a draw is 1.${tournament.format === 'swiss' && ' Buch is Buchholz, the first tie-break.'}</footer>`,
  );
}

/** One card for each pairing. A game with a grid is drawn, and any other shows a line from its narrator. */
async function cardsOf({game, pairings}: ProjectorView): Promise<Markup[]> {
  const narrator = await game.load.narrator();
  const counter = (seat: unknown): Markup => html`<i class="${seat === null ? '' : `seat${seat}`}"></i>`;
  return pairings.map(({text, board, isSettled}: ProjectedPairing) => {
    const data = board && game.bots.view(board.view, 0);
    const grid = data && 'grid' in data && Array.isArray(data.grid) ? data.grid.flat() : undefined;
    if (!board || (isSettled && !grid))
      return html`<article class="${isSettled ? 'settled' : ''}"><p>${text}</p></article>`;
    const {names, view, toMove, winner} = board;
    const player = (seat: Seat): Markup => html`
      <span class="${seat === winner ? 'won' : toMove.includes(seat) ? 'turn' : ''}">${grid && counter(seat)}<bdi>${names[seat]}</bdi>${seat === winner && ' ★'}</span>`;
    const position = grid
      ? html`<div class="board"><div class="grid">${grid.map(counter)}</div></div>`
      : html`<p>${narrator.position(view, names).slice(-2)[0]}</p>`;
    return html`<article aria-label="${text}"><h2 style="--letters: ${names.join('').length + BETWEEN_NAMES}">${player(0)}${isSettled && winner === undefined ? '=' : 'v'}${player(1)}</h2>${position}</article>`;
  });
}

/** The projector view. Its script keeps it up to date. */
export async function projectorPage(view: ProjectorView): Promise<string> {
  const {tournament, title, stage, note, table, champion} = view;
  const perColumn = table.length > LONGEST_COLUMN ? Math.ceil(table.length / 2) : table.length;
  const columns = [table.slice(0, perColumn), table.slice(perColumn)].filter((rows) => rows.length > 0);
  const cards = await cardsOf(view);
  const rest = champion
    ? html`<section class="champion" style="--letters: ${Math.max(4, [...champion].length)}"><b>★</b><strong><bdi>${champion}</bdi></strong><p>${note}</p></section>`
    : html`<section class="games" style="--across: ${Math.ceil(Math.sqrt(cards.length))}">${cards}</section>`;
  return htmlDocument(
    title,
    html`<style>${PROJECTOR_STYLE}</style><script>${{source: PROJECTOR_SCRIPT}}</script>`,
    html`
      <header><h1><bdi>${title}</bdi></h1><p>${stage}</p></header>
      <main style="--width: ${columns.length > 1 ? 23 : 36}vw; --line: ${(52 / (perColumn + 0.5)).toFixed(2)}vh">
      ${columns.map((rows) => standings(tournament, rows, true))}${rest}</main>
      <footer>${!champion && note}</footer>`,
  );
}
