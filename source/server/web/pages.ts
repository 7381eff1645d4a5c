import {html, type Markup} from '../../reports/page/markup.ts';

const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Crect width='16' height='16' rx='3' fill='%23005faf'/%3E%3Ccircle cx='8' cy='8' r='5' fill='%23ffd700'/%3E%3C/svg%3E";

const BRAND = html`<span class="brand"><i></i><i></i><i></i><i></i> tuckshop</span>`;

const page = (title: string, kind: string, body: Markup): string =>
  html`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${title}</title><link rel="icon" href="${ICON}"><link rel="stylesheet" href="/page.css"></head>
    <body class="${kind}">${body}</body></html>
  `.source;

export interface SignInForm {
  /** The page to go to afterwards. */
  readonly next: string;
  readonly admitsGuests: boolean;
  readonly login?: string;
  readonly problem?: string;
}

/** The passcode field is not masked: a child is copying from a card, and a shared browser must not offer to save it. */
export function signInPage({next, admitsGuests, login = '', problem}: SignInForm): string {
  const field = html`autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false" maxlength="100" required`;
  const nextField = html`<input type="hidden" name="next" value="${next}">`;
  return page(
    'Sign in · tuckshop',
    'card',
    html`<main><h1>${BRAND}</h1><p>Connect 4, the Adding Game and Hand Cricket</p>
      <form method="post" action="/sign-in">${nextField}
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      <label>Login <input name="login" value="${login}" ${field} ${!login && 'autofocus'}></label>
      <label>Passcode <input name="passcode" ${field} ${login && 'autofocus'} aria-describedby="advice"></label>
      <small id="advice">Both are on your card. Capitals and spaces do not matter.</small>
      <button>Sign in</button></form>
      ${
        admitsGuests &&
        html`<form method="post" action="/guest">${nextField}<button class="quiet">Play as a guest</button>
          <small>A guest's games do not count in the league.</small></form>`
      }</main>`,
  );
}

export const messagePage = (message: string): string =>
  page('tuckshop', 'card', html`<main><h1>${BRAND}</h1><p role="alert">${message}</p></main>`);

/** The page in which browser/page.ts runs the app. The link to plain mode comes first, where a screen reader starts. */
export function terminalPage(name: string, isPlain: boolean): string {
  const transcript = html`<main id="plain"><div id="log" role="log" aria-label="tuckshop"></div>
    <form><label>Your answer <input autocomplete="off" autocapitalize="none" maxlength="200" autofocus></label>
    <button>Enter</button></form></main>`;
  return page(
    'tuckshop',
    'app',
    html`<header>${BRAND}
      ${isPlain ? html`<a href="/">Full screen</a>` : html`<a href="/?plain">Screen reader mode</a>`}
      ${!isPlain && html`<button id="show-keys" class="quiet" aria-pressed="false">On-screen keys</button>`}
      <form class="who" method="post" action="/sign-out"><bdi>${name}</bdi><button class="quiet">Sign out</button></form>
      </header>
      <noscript>The game needs JavaScript.</noscript>
      ${isPlain ? transcript : html`<main id="terminal"></main><div id="keys" hidden></div>`}
      <div id="notice" hidden><p role="alert"></p><button>Play again</button></div>
      <script src="/page.js"></script>`,
  );
}
