// The script of the terminal page. It joins a view to the server, and reconnects when the line drops.
import {type Notice, SIGNED_OUT_COOKIE} from '../protocol.ts';
import {element, plainView, terminalView} from './views.ts';

const RETRY_MS = {first: 250, most: 5000};
const YEAR_SECONDS = 365 * 24 * 60 * 60;
const KEEP_ALIVES_MISSED = 3;
/** The time limit on one try at connecting. A browser's own limit is longer than the server holds a seat. */
const CONNECT_MS = 8000;
const RECONNECTING = 'Reconnecting…';

const notice = element('#notice');
const again = element('#notice button');
const isPlain = document.querySelector('#plain') !== null;
const view = (isPlain ? plainView : terminalView)({
  type: (text) => send(new TextEncoder().encode(text)),
  resize: (size) => send(JSON.stringify(size)),
});
const tab = tabId();
let socket: WebSocket | undefined;
let retryMs = RETRY_MS.first;
let status = RECONNECTING;

/** An id for this browser tab, which stays the same after a reload. */
function tabId(): string {
  const fresh = crypto.getRandomValues(new Uint32Array(3)).join('-');
  try {
    const id = sessionStorage.getItem('tab') ?? fresh;
    sessionStorage.setItem('tab', id);
    return id;
  } catch {
    // A school may have switched storage off.
    return fresh;
  }
}

function send(message: string | Uint8Array<ArrayBuffer>): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(message);
}

function showNotice(text: string, {isFinal = false} = {}): void {
  element('#notice p').textContent = text;
  notice.hidden = false;
  again.hidden = !isFinal;
  if (isFinal) again.focus();
}

/** A page is not told why a WebSocket was refused, so it asks over HTTP whether the sign-in has ended. */
async function reconnect(): Promise<void> {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), CONNECT_MS);
  const response = await fetch('/terminal', {method: 'HEAD', signal: limit.signal}).catch(() => undefined);
  if (response?.status === 403) location.reload();
  else connect();
}

function connect(): void {
  const {columns, rows} = view.size();
  const query = new URLSearchParams({tab, columns: String(columns), rows: String(rows)});
  const opened = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/terminal?${query}${isPlain ? '&plain' : ''}`);
  let silence: number | undefined;
  const close = (): void => {
    opened.onopen = opened.onmessage = opened.onclose = null;
    clearTimeout(silence);
    opened.close();
  };
  const retry = (): void => {
    close();
    showNotice(status);
    // The wait is partly random, so that a whole class does not reconnect in the same instant.
    setTimeout(reconnect, retryMs * (0.5 + Math.random()));
    retryMs = Math.min(2 * retryMs, RETRY_MS.most);
  };
  const obey = (heard: Notice): void => {
    if ('stopping' in heard) status = `${heard.stopping} This page keeps trying.`;
    else if ('ended' in heard) {
      close();
      showNotice(heard.ended || 'Goodbye. On a shared computer, sign out.', {isFinal: true});
    } else {
      clearTimeout(silence);
      silence = setTimeout(retry, KEEP_ALIVES_MISSED * heard.keepAliveMs);
    }
  };

  silence = setTimeout(retry, CONNECT_MS);
  socket = opened;
  opened.binaryType = 'arraybuffer';
  opened.onopen = () => {
    retryMs = RETRY_MS.first;
    status = RECONNECTING;
    notice.hidden = true;
    view.start();
    send(JSON.stringify(view.size()));
  };
  opened.onmessage = ({data}) => (typeof data === 'string' ? obey(JSON.parse(data)) : view.write(new Uint8Array(data)));
  opened.onclose = retry;
}

element('.who').onsubmit = () => {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `${SIGNED_OUT_COOKIE}=1; Max-Age=${YEAR_SECONDS}; Path=/; SameSite=Lax`;
};
again.onclick = () => {
  showNotice('Connecting…');
  void reconnect();
};
// The Back button must not show the last pupil's screen.
addEventListener('pageshow', ({persisted}) => persisted && location.reload());
connect();
