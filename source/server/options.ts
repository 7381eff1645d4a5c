/** The options of `serve`. Times are in seconds. */
export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly members?: boolean;
  /** The path of an `authorized_keys` file. */
  readonly allow?: string;
  readonly grace: number;
  readonly clock: number;
  readonly tournaments?: 'host' | 'anyone';
  readonly web?: number;
  readonly webOrigin?: URL;
  /** The paths of PEM files. Both are given, or neither. */
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly maxConnections: number;
  readonly maxPerAddress: number;
  /** How many new names one address may take in an hour. */
  readonly maxNewNames: number;
  readonly maxRooms: number;
  /** How long a connection may go without running anything. */
  readonly loginTime: number;
  /** How long a player may go without pressing a key. Zero is no limit. */
  readonly idle: number;
  /** The silence after which a client is asked whether it is still there. */
  readonly keepAlive: number;
}
