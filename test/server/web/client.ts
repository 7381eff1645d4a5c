import {once} from 'node:events';
import {request as httpRequest} from 'node:http';
import {request as httpsRequest} from 'node:https';
import {text} from 'node:stream/consumers';
import {onTestFinished} from 'vitest';
import {WebSocket} from 'ws';
import {bytesFor, emulator} from '../../support/emulator.ts';
import {choose, onTerminal} from '../client.ts';

/** One request to the server's loopback port, whatever its headers say. */
export async function fetchPage(server, path, {form, cookie, headers, ca, method = form ? 'POST' : 'GET'} = {}) {
  const sent = (ca ? httpsRequest : httpRequest)({
    host: '127.0.0.1',
    port: server.webPort,
    path,
    method,
    ca,
    agent: false,
    headers: {...(form && {Origin: server.web}), ...(cookie && {Cookie: cookie}), ...headers},
  });
  const [response] = await once(sent.end(form && String(new URLSearchParams(form))), 'response');
  const [setCookie = ''] = response.headers['set-cookie'] ?? [];
  const {statusCode: status} = response;
  return {status, headers: response.headers, setCookie, cookie: setCookie.split(';')[0], body: await text(response)};
}

export const signIn = (server, {login, passcode}) => fetchPage(server, '/sign-in', {form: {login, passcode}});

export const guestCookie = async (server) => (await fetchPage(server, '/guest', {form: {}})).cookie;

/** Does what the page's script does. It rejects with the HTTP status if it is refused. */
export async function openTab(server, cookie, {query = 'columns=80&rows=24', ...options} = {}) {
  const address = `${options.ca ? 'wss' : 'ws'}://127.0.0.1:${server.webPort}/terminal?${query}`;
  const socket = new WebSocket(address, {
    origin: server.web,
    ...options,
    headers: {Cookie: cookie, ...options.headers},
  });
  const screen = emulator();
  let ending;
  socket.on('message', (data, isBinary) => {
    if (isBinary) screen.write(data.toString());
    else ending = JSON.parse(data).ended ?? JSON.parse(data).stopping ?? ending;
  });
  screen.xterm.onData((reply) => socket.send(Buffer.from(reply)));
  const closed = new Promise((resolve) => socket.on('close', () => resolve(ending)));
  await once(socket, 'open');
  onTestFinished(() => socket.terminate());
  return {...screen, socket, closed, press: (...keys) => socket.send(Buffer.from(bytesFor(...keys)))};
}

/** An SSH player waits in a room, and whoever is on this screen joins. The SSH player moves first. */
export async function meetOverSsh(server, screen, player) {
  await screen.shows('Lobby');
  const ssh = await onTerminal(server, player, `connect4 --room ${player.name}`);
  await ssh.shows('Waiting in room');
  await choose(screen, 'Play a person');
  await screen.shows('Private room');
  await screen.press('down', 'enter');
  await screen.shows('Name of the room');
  await screen.press(...player.name, 'enter');
  await screen.press('enter');
  await ssh.shows('Your turn');
  await screen.shows(`Waiting for ${player.name}`);
  return ssh;
}
