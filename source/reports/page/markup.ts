import {printable} from '../../core/text/text.ts';

/** HTML that is safe as it stands. Only `html` makes markup, and it escapes every other value as text. */
export interface Markup {
  readonly source: string;
}

type Piece = Markup | string | number | false | undefined | readonly Piece[];

const escaped = (text: string): string => printable(text).replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

function sourceOf(piece: Piece): string {
  if (piece === undefined || piece === false) return '';
  if (typeof piece !== 'object') return escaped(String(piece));
  return 'source' in piece ? piece.source : piece.map(sourceOf).join('');
}

export const html = (parts: TemplateStringsArray, ...pieces: readonly Piece[]): Markup => ({
  source: parts.map((part, at) => part.replace(/\n\s+/g, '\n') + sourceOf(pieces[at])).join(''),
});

export const htmlDocument = (title: string, head: Markup, body: Markup): string =>
  html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title} · tuckshop</title>${head}</head><body>${body}</body></html>
  `.source;

/** The head of a page that stands alone. Its security policy forbids every script, font and picture. */
export const styleOnly = (style: Markup): Markup => html`
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'"><style>${style}</style>`;

export const STYLE = html`
  :root { color-scheme: light dark; --page: #f5f2ea; --card: #fff; --ink: #1d2433; --faint: #626b7d; --rule: #e7e3d8;
    --band: #16305c; --gold: #f6c443; --won: #1c7c47; --drawn: #6b7385; --lost: #bd3c35; --top: #fdf6df }
  @media screen and (prefers-color-scheme: dark) { :root { --page: #11151d; --card: #1a202c; --ink: #e9ecf2;
    --faint: #9ba5b8; --rule: #2a3243; --top: #2a2a25 } }
  * { box-sizing: border-box; margin: 0; print-color-adjust: exact }
  body { background: var(--page); color: var(--ink); font: 16px/1.4 system-ui, sans-serif; overflow-wrap: anywhere }
  header { background: var(--band); color: #d3dcee; border-bottom: 5px solid var(--gold) }
  header div, main, footer { max-width: 72rem; margin: auto; padding: 1.75rem clamp(.6rem, 3vw, 1.5rem) }
  h1 { color: #fff; font: 700 clamp(2rem, 6vw, 3.25rem)/1.25 Georgia, serif; margin: .3rem 0; overflow: hidden }
  .brand { display: flex; align-items: center; gap: .25rem; font-size: .8rem; font-weight: 600; letter-spacing: .14em;
    text-transform: uppercase }
  .brand i { width: .85rem; height: .85rem; border-radius: 50%; background: var(--gold) }
  .brand i:nth-child(odd) { background: #ea5a4f }
  .brand i:last-child { margin-right: .5rem }
  main { display: grid; grid-template-columns: minmax(0, 1fr) 21rem; gap: 0 1.5rem; align-items: start; padding-bottom: 0 }
  section { background: var(--card); border: 1px solid var(--rule); border-radius: .7rem; margin-bottom: 1.5rem; overflow: hidden }
  h2 { display: flex; justify-content: space-between; align-items: baseline; font: 700 1.3rem Georgia, serif; padding: 1rem 1rem .6rem }
  small, footer, .none { color: var(--faint); font: .82rem/1.4 system-ui, sans-serif }
  footer { padding-top: 0 }
  .none { padding: 0 1rem 1rem }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
  th, td { padding: .5rem .55rem; text-align: right; white-space: nowrap }
  td { min-width: 2.6rem }
  td small { display: inline-block; width: .5em }
  thead th { color: var(--faint); font-size: .72rem; letter-spacing: .06em; text-transform: uppercase }
  abbr { text-decoration: none }
  tbody tr, li { border-top: 1px solid var(--rule) }
  tbody th, .player { width: 100%; text-align: left; white-space: normal; overflow: hidden }
  tbody th { font-weight: 600 }
  tbody tr:first-child { background: var(--top) }
  .rank { padding-left: .8rem; text-align: center; color: var(--faint) }
  .rank span { display: inline-block; min-width: 1.6rem; line-height: 1.6rem; border-radius: 1rem; font-size: .85rem }
  tr:nth-child(-n+3) .rank span { background: #e6b88f; color: #1d2433; font-weight: 700 }
  tr:nth-child(1) .rank span { background: var(--gold) }
  tr:nth-child(2) .rank span { background: #d2d7e0 }
  td.points { font-weight: 800 }
  .recent { padding-right: 1rem }
  .form { display: inline-flex; gap: 2px; vertical-align: middle }
  .form i { width: 1.2rem; border-radius: .25rem; color: #fff; font: 700 .65rem/1.2rem system-ui, sans-serif; text-align: center }
  .W { background: var(--won) } .D { background: var(--drawn) } .L { background: var(--lost) }
  ul { list-style: none; padding: 0 }
  li { position: relative; padding: .55rem 1rem; overflow: hidden; break-inside: avoid }
  li b { font-weight: 600 }
  li small { display: block }
  time { white-space: nowrap }
  .honours li { padding-left: 2.6rem }
  .honours li::before { content: '★'; position: absolute; left: 1rem; color: #dba10f }
  @media (max-width: 56rem) { main { display: block } }
  @media screen and (max-width: 36rem) { .won, .drawn, .lost { display: none } table { font-size: .9rem } th, td { min-width: 0; padding-inline: .3rem }
    .rank { padding-left: .5rem } .recent { padding-right: .6rem } .form i { width: .45rem; height: 1rem; font-size: 0 }
    .form .D { scale: 1 .6 } .form .L { scale: 1 .3 } }
  @media screen and (max-width: 21rem) { .recent { display: none } }
  @media print { :root { --page: #fff } body { font-size: 12px } tr { break-inside: avoid } h2 { break-after: avoid } }
`;
