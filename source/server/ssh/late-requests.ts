import type {Connection as Client} from 'ssh2';

type RequestHandler = (protocol: unknown, channel: number, type: string, wantsReply: boolean, data: unknown) => void;

/** The parts of ssh2 2.0.0 that it does not export. Its version is pinned for the sake of these. */
interface Internals {
  readonly _protocol: {readonly _handlers: {CHANNEL_REQUEST: RequestHandler}; channelFailure(channel: number): void};
  readonly _chanMgr: {
    get(
      channel: number,
    ): {readonly _channel?: {readonly outgoing: {readonly id: number; readonly state: string}}} | undefined;
  };
}

/**
 * Once a session is running, ssh2 answers no request on it, though RFC 4254 says that it must. Dropbear's keep-alive
 * is such a request, and after three with no answer it hangs up. A refusal is all the answer that it needs.
 */
export function answerLateRequests(client: Client): void {
  const {_protocol: protocol, _chanMgr: channels} = client as unknown as Internals;
  const handle = protocol._handlers.CHANNEL_REQUEST;
  protocol._handlers.CHANNEL_REQUEST = (from, channel, type, wantsReply, data) => {
    const running = channels.get(channel)?._channel?.outgoing;
    handle(from, channel, type, wantsReply, data);
    if (wantsReply && running?.state === 'open') protocol.channelFailure(running.id);
  };
}
