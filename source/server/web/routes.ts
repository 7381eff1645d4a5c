import {createHash} from 'node:crypto';
import {readFileSync} from 'node:fs';
import type {IncomingMessage, OutgoingHttpHeaders} from 'node:http';
import {gunzipSync} from 'node:zlib';
import {assetPath} from '../../core/assets.ts';
import {once} from '../../core/memoize.ts';
import type {Result} from '../../core/result.ts';
import {yieldToInput} from '../../core/time/scheduling.ts';
import {leaguePage} from '../../reports/page/league.ts';
import {PROJECTOR_SCRIPT, projectorPage} from '../../reports/page/tournament.ts';
import {projectorView} from '../../reports/projector.ts';
import type {ServerContext} from '../client/session.ts';
import type {Caller} from '../identity/caller.ts';
import {LARGEST_FORM, SIGN_IN_LIFE_MS} from '../limits/limits.ts';
import {messagePage, type SignInForm, signInPage, terminalPage} from './pages.ts';
import {SIGNED_OUT_COOKIE} from './protocol.ts';

export interface WebRequest {
  readonly message: IncomingMessage;
  readonly url: URL;
  readonly address: string;
  /** Aborted when the browser has gone. */
  readonly gone: AbortSignal;
}

export interface Reply {
  readonly status: number;
  readonly headers?: OutgoingHttpHeaders;
  readonly body?: string | Buffer;
  /** The text of the body's inline script, if it has one. The content security policy allows no other. */
  readonly script?: string;
}

const COOKIE = 'tuckshop';
const LEAGUE_REFRESH_SECONDS = 60;

export const failure = (status: number, message: string): Reply => ({status, body: messagePage(message)});

const NOT_FOUND = failure(404, 'There is no such page.');

/** The build stores these compressed. A browser asks each time whether its copy is current. */
function asset(name: string, type: string): (request: WebRequest) => Reply {
  const load = once(() => {
    const packed = readFileSync(assetPath(`web/${name}.gz`));
    return {packed, plain: gunzipSync(packed), etag: `W/"${createHash('sha256').update(packed).digest('base64url')}"`};
  });
  return ({message: {headers: asked}}) => {
    const {packed, plain, etag} = load();
    const headers = {
      'Content-Type': `${type}; charset=utf-8`,
      'Cache-Control': 'no-cache',
      ETag: etag,
      Vary: 'Accept-Encoding',
    };
    if (asked['if-none-match'] === etag) return {status: 304, headers};
    return /\bgzip\b/.test(String(asked['accept-encoding']))
      ? {status: 200, headers: {...headers, 'Content-Encoding': 'gzip'}, body: packed}
      : {status: 200, headers, body: plain};
  };
}

const ASSETS = new Map([
  ['/page.js', asset('page.js', 'text/javascript')],
  ['/page.css', asset('page.css', 'text/css')],
]);

const tokenIn = ({message}: WebRequest): string =>
  new RegExp(`(?:^|; *)${COOKIE}=([\\w.-]{1,100})(?:;|$)`).exec(message.headers.cookie ?? '')?.[1] ?? '';

const hasSignedOut = ({message}: WebRequest): boolean =>
  message.headers.cookie?.includes(`${SIGNED_OUT_COOKIE}=1`) ?? false;

/** An empty token removes the cookie. It is Lax, so that a link from a school's own site arrives signed in. */
function redirectWithCookie({message}: WebRequest, to: string, token: string): Reply {
  const secure = message.headers.origin?.startsWith('https:') ? '; Secure' : '';
  const seconds = token ? SIGN_IN_LIFE_MS / 1000 : 0;
  const cookie = `${COOKIE}=${token}; Max-Age=${seconds}; Path=/; HttpOnly; SameSite=Lax${secure}`;
  return {status: 303, headers: {Location: to, 'Set-Cookie': [cookie, `${SIGNED_OUT_COOKIE}=; Max-Age=0; Path=/`]}};
}

/** Undefined as soon as it proves too large. */
async function formIn(message: IncomingMessage): Promise<URLSearchParams | undefined> {
  if (Number(message.headers['content-length']) > LARGEST_FORM) return undefined;
  let body = '';
  // The socket must stay open for the refusal.
  for await (const piece of message.setEncoding('utf8').iterator({destroyOnReturn: false})) {
    body += piece;
    if (body.length > LARGEST_FORM) return undefined;
  }
  return new URLSearchParams(body);
}

/** What each address of the site answers. */
export class Routes {
  readonly #context: ServerContext;

  constructor(context: ServerContext) {
    this.#context = context;
  }

  callerFor(request: WebRequest): Result<Caller> {
    return this.#context.signIns.callerWith(hasSignedOut(request) ? '' : tokenIn(request), request.address);
  }

  async get(request: WebRequest): Promise<Reply> {
    const {pathname: path, searchParams} = request.url;
    const reply = ASSETS.get(path)?.(request);
    if (reply) return reply;
    // A refused form leaves its address in the browser, from where it may be bookmarked.
    if (path === '/sign-in') return {status: 303, headers: {Location: '/'}};
    const {accounts, admission} = this.#context;
    const caller = this.callerFor(request);
    const isPlain = searchParams.has('plain');
    if (path === '/') {
      if (hasSignedOut(request)) return this.#switchTo(request, isPlain ? '/?plain' : '/', '');
      if (!caller.ok)
        return this.#signInForm(200, {next: isPlain ? '/?plain' : '/', problem: tokenIn(request) && caller.reason});
      return {status: 200, body: terminalPage(accounts.nameOf(caller.value) ?? 'Guest', isPlain)};
    }
    if (path === '/terminal')
      return caller.ok ? failure(426, 'This address is for a WebSocket.') : failure(403, 'Sign in first.');
    if (!caller.ok && !admission.admitsGuests) return this.#signInForm(403, {next: path});
    await yieldToInput();
    return (await this.#report(path)) ?? NOT_FOUND;
  }

  /** The pages that anyone who is admitted may read. */
  async #report(path: string): Promise<Reply | undefined> {
    const {league, lobby} = this.#context;
    if (path === '/league')
      return {status: 200, headers: {Refresh: LEAGUE_REFRESH_SECONDS}, body: leaguePage(league, undefined, {})};
    const id = /^\/tournament\/(\w+)$/.exec(path)?.[1];
    const view = id === undefined ? undefined : projectorView(league, id, lobby.director);
    if (view && id !== view.tournament.id)
      return {status: 303, headers: {Location: `/tournament/${view.tournament.id}`}};
    return view && {status: 200, body: await projectorPage(view), script: PROJECTOR_SCRIPT};
  }

  async post(request: WebRequest): Promise<Reply> {
    const {signIns, admission} = this.#context;
    const {message, url, address, gone} = request;
    const form = await formIn(message);
    if (!form) return failure(413, 'That form is too large.');
    const asked = form.get('next') ?? '';
    const next = /^\/(\w[\w/-]*)?(\?plain)?$/.test(asked) ? asked : '/';
    const switchTo = (token: string): Promise<Reply> => this.#switchTo(request, next, token);
    switch (url.pathname) {
      case '/sign-out':
        return switchTo('');
      case '/guest':
        return admission.admitsGuests
          ? switchTo(signIns.beginAsGuest())
          : this.#signInForm(403, {next, problem: 'This server does not admit guests.'});
      case '/sign-in': {
        const login = form.get('login') ?? '';
        const token = await signIns.begin({login, passcode: form.get('passcode') ?? '', address, gone});
        return token.ok ? switchTo(token.value) : this.#signInForm(403, {next, login, problem: token.reason});
      }
      default:
        return NOT_FOUND;
    }
  }

  async #switchTo(request: WebRequest, next: string, token: string): Promise<Reply> {
    await this.#context.signIns.end(tokenIn(request));
    return redirectWithCookie(request, next, token);
  }

  #signInForm(status: number, form: Omit<SignInForm, 'admitsGuests'>): Reply {
    return {status, body: signInPage({...form, admitsGuests: this.#context.admission.admitsGuests})};
  }
}
