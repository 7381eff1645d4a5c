import {html, htmlDocument, styleOnly} from './markup.ts';

export interface Card {
  readonly name: string;
  readonly login: string;
  readonly passcode: string;
}

const STYLE = html`
  body { max-width: 190mm; margin: 1rem auto; font: 11pt/1.35 system-ui, sans-serif }
  main { display: grid; grid-template-columns: 1fr 1fr }
  section { margin: -1px 0 0 -1px; padding: 5mm; border: 1px dashed #666; break-inside: avoid; overflow: hidden }
  h2 { margin: 0 0 2mm; font-size: 15pt }
  h2 small { float: right; font: 9pt/2.2 system-ui, sans-serif }
  dl { display: grid; grid-template-columns: auto 1fr; gap: 1.5mm 3mm; align-items: baseline; margin: 0 }
  dt, section p { font-size: 9pt }
  dd { margin: 0; font: 700 13pt Menlo, Consolas, monospace; white-space: nowrap }
  dd:empty { height: 1.1em; border-bottom: 1px solid #666 }
  section p { margin: 2mm 0 0 }
  @media print { body { margin: 1px auto } header { display: none } }
`;

const card = ({name, login, passcode}: Card) => html`
  <section><h2><small>tuckshop</small><bdi>${name}</bdi></h2>
  <dl><dt>Address</dt><dd></dd><dt>Login</dt><dd>${login}</dd><dt>Passcode</dt><dd>${passcode}</dd></dl>
  <p>Keep this card to yourself.</p></section>`;

/** Cards to print and cut out. The page is all ASCII, since a Windows shell can garble other text as it saves. */
export function cardsPage(cards: readonly Card[]): string {
  const body = html`
    <header><p>Print this page and cut along the lines. Then delete the file: it is the only copy of these passcodes.</p></header>
    <main>${cards.map(card)}</main>`;
  return htmlDocument('Cards', styleOnly(STYLE), body).replace(
    /[^\0-\x7f]/gu,
    (symbol) => `&#${symbol.codePointAt(0)};`,
  );
}
