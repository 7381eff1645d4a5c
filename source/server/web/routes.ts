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
import type {ServerContext} from '../client/connection.ts';
import {admitsGuests, type Caller} from '../identity/admission.ts';
import {LARGEST_FORM, SIGN_IN_LIFE_MS} from '../limits/limits.ts';
import {messagePage, type SignInForm, signInPage, terminalPage} from './pages.ts';
import {SIGNED_OUT_COOKIE} from './protocol.ts';
import {beginSignIn, callerWith, GUEST, idOf, newToken} from './sign-ins.ts';

export interface WebRequest {
  readonly server: ServerContext;
  readonly message: IncomingMessage;
  readonly url: URL;
  readonly address: string;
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

/** Serves a file that the build stored compressed. A browser checks its cached copy against the ETag each time. */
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

/** Ends a sign-in in all its tabs, and redirects with a new token in the cookie. An empty token removes the cookie. */
async function switchToken(request: WebRequest, to: string, token: string): Promise<Reply> {
  const {league, connections} = request.server;
  const signIn = idOf(tokenIn(request));
  if (league.passcodes.signIn(signIn)) await league.write(() => league.passcodes.removeSignIn(signIn));
  for (const each of connections) if (each.caller?.signIn === signIn) each.end('You have signed out.');
  const secure = request.message.headers.origin?.startsWith('https:') ? '; Secure' : '';
  const seconds = token ? SIGN_IN_LIFE_MS / 1000 : 0;
  // Lax, so that a link from a school's own site arrives signed in.
  const cookie = `${COOKIE}=${token}; Max-Age=${seconds}; Path=/; HttpOnly; SameSite=Lax${secure}`;
  return {status: 303, headers: {Location: to, 'Set-Cookie': [cookie, `${SIGNED_OUT_COOKIE}=; Max-Age=0; Path=/`]}};
}

/** Reads a posted form. Returns undefined as soon as the form proves too large. */
async function formIn(message: IncomingMessage): Promise<URLSearchParams | undefined> {
  if (Number(message.headers['content-length']) > LARGEST_FORM) return undefined;
  let body = '';
  // Leaving the loop early must not destroy the socket, which is needed to send the refusal.
  for await (const piece of message.setEncoding('utf8').iterator({destroyOnReturn: false})) {
    body += piece;
    if (body.length > LARGEST_FORM) return undefined;
  }
  return new URLSearchParams(body);
}

export const callerFor = (request: WebRequest): Result<Caller> =>
  callerWith(request.server, hasSignedOut(request) ? '' : tokenIn(request), request.address);

function signInForm({server}: WebRequest, status: number, form: Omit<SignInForm, 'admitsGuests'>): Reply {
  return {status, body: signInPage({...form, admitsGuests: admitsGuests(server.options)})};
}

const redirect = (to: string): Reply => ({status: 303, headers: {Location: to}});

/** The pages that anyone who is admitted may read. */
async function report({league, lobby}: ServerContext, path: string): Promise<Reply> {
  if (path === '/league')
    return {status: 200, headers: {Refresh: LEAGUE_REFRESH_SECONDS}, body: leaguePage(league, undefined, {})};
  const id = /^\/tournament\/(\w+)$/.exec(path)?.[1];
  const view = id === undefined ? undefined : projectorView(league, id, lobby.director);
  if (!view) return NOT_FOUND;
  if (id !== view.tournament.id) return redirect(`/tournament/${view.tournament.id}`);
  return {status: 200, body: await projectorPage(view), script: PROJECTOR_SCRIPT};
}

export async function answerGet(request: WebRequest): Promise<Reply> {
  const {server, url} = request;
  const path = url.pathname;
  const reply = ASSETS.get(path)?.(request);
  if (reply) return reply;
  // After a refused form the browser shows this address, and someone may bookmark it.
  if (path === '/sign-in') return redirect('/');
  const caller = callerFor(request);
  if (path === '/') {
    const isPlain = url.searchParams.has('plain');
    const next = isPlain ? '/?plain' : '/';
    if (hasSignedOut(request)) return switchToken(request, next, '');
    if (!caller.ok) return signInForm(request, 200, {next, problem: tokenIn(request) && caller.reason});
    return {status: 200, body: terminalPage(server.accounts.playerOf(caller.value)?.name ?? 'Guest', isPlain)};
  }
  if (path === '/terminal')
    return caller.ok ? failure(426, 'This address is for a WebSocket.') : failure(403, 'Sign in first.');
  if (!caller.ok && !admitsGuests(server.options)) return signInForm(request, 403, {next: path});
  await yieldToInput();
  return report(server, path);
}

export async function answerPost(request: WebRequest): Promise<Reply> {
  const {server, message, url, address} = request;
  const form = await formIn(message);
  if (!form) return failure(413, 'That form is too large.');
  const asked = form.get('next') ?? '';
  const next = /^\/(\w[\w/-]*)?(\?plain)?$/.test(asked) ? asked : '/';
  if (url.pathname === '/sign-out') return switchToken(request, next, '');
  if (url.pathname === '/guest') {
    if (admitsGuests(server.options)) return switchToken(request, next, GUEST + newToken());
    return signInForm(request, 403, {next, problem: 'This server does not admit guests.'});
  }
  if (url.pathname !== '/sign-in') return NOT_FOUND;
  const [login, passcode] = [form.get('login') ?? '', form.get('passcode') ?? ''];
  const token = await beginSignIn(server, {login, passcode, address, socket: message.socket});
  if (token.ok) return switchToken(request, next, token.value);
  return signInForm(request, 403, {next, login, problem: token.reason});
}
