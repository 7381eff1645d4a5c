import {createHash, type X509Certificate} from 'node:crypto';
import type {IncomingMessage} from 'node:http';
import {isIP} from 'node:net';
import {hostname} from 'node:os';

/** The names under which a browser may reach this server. */
export interface SiteNames {
  /** `--host` */
  readonly host: string;
  /** `--web-origin` */
  readonly origin?: URL;
  readonly certificate?: X509Certificate;
}

const HOST_HEADER = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

function isOurName(name: string, {host, certificate}: SiteNames): boolean {
  const [machine = ''] = hostname().split('.');
  const names = ['localhost', host, hostname(), machine, `${machine}.local`].map((each) => each.toLowerCase());
  return isIP(name.replace(/^\[|\]$/g, '')) > 0 || names.includes(name) || certificate?.checkHost(name) !== undefined;
}

/**
 * The origins that our own page would have for this request, or none if the Host header is not one of our names.
 * This stops DNS rebinding, where someone points their own domain at this machine. A bare IP address is safe.
 */
export function originsFor({headers: {host = ''}}: IncomingMessage, names: SiteNames): string[] {
  const direct = `${names.certificate ? 'https' : 'http'}://${host}`;
  if (!HOST_HEADER.test(host) || !URL.canParse(direct)) return [];
  const {hostname, origin} = new URL(direct);
  if (hostname === names.origin?.hostname) return [names.origin.origin];
  // A proxy may replace the Host header with the address that it uses to reach us.
  return isOurName(hostname, names) ? [origin, ...(names.origin ? [names.origin.origin] : [])] : [];
}

/** Stops a page from loading anything from elsewhere or being framed. Inline styles are allowed for xterm.js. */
export function securityHeaders(origins: readonly string[], script?: string): Record<string, string> {
  const inline = script ? ` 'sha256-${createHash('sha256').update(script).digest('base64')}'` : '';
  const sockets = origins.map((origin) => origin.replace(/^http/, 'ws')).filter((origin) => !origin.includes('['));
  return {
    'Content-Security-Policy': [
      "default-src 'none'",
      `script-src 'self'${inline}`,
      "style-src 'self' 'unsafe-inline'",
      'img-src data:',
      // Safari before 15.4 does not count a WebSocket as 'self'.
      ["connect-src 'self'", ...sockets].join(' '),
      "form-action 'self'",
      "base-uri 'none'",
      "frame-ancestors 'none'",
    ].join('; '),
    'X-Content-Type-Options': 'nosniff',
    // With no-referrer a browser would send its forms with "Origin: null".
    'Referrer-Policy': 'same-origin',
    'Cross-Origin-Resource-Policy': 'same-origin',
  };
}
