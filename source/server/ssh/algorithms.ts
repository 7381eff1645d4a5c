import type {Algorithms} from 'ssh2';

/** Nothing here uses SHA-1. ssh2's own choice of ciphers is sound. */
export const ALGORITHMS: Algorithms = {
  // Compression costs each connection a third of a megabyte.
  compress: ['none'],
  // The larger exchanges stall everyone. The order matters: ssh2 drops a client's guessed first packet even when the
  // guess is right, so Dropbear's guess, curve25519-sha256, must not come first. It then sends the packet again.
  kex: ['curve25519-sha256@libssh.org', 'curve25519-sha256', 'ecdh-sha2-nistp256', 'diffie-hellman-group14-sha256'],
  hmac: ['hmac-sha2-256-etm@openssh.com', 'hmac-sha2-512-etm@openssh.com', 'hmac-sha2-256', 'hmac-sha2-512'],
  serverHostKey: [
    'ssh-ed25519',
    'ecdsa-sha2-nistp256',
    'ecdsa-sha2-nistp384',
    'ecdsa-sha2-nistp521',
    'rsa-sha2-512',
    'rsa-sha2-256',
  ],
};
