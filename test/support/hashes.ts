import crypto from 'node:crypto';

const {scrypt} = crypto;
const keys = new Map();

/** A passcode is hashed when it is made and at every login. This gives the same answers, and works each out once. */
export function rememberingScrypt(...parameters) {
  const done = parameters.pop();
  const question = JSON.stringify(parameters);
  if (keys.has(question)) return void setImmediate(done, null, Buffer.from(keys.get(question)));
  scrypt(...parameters, (error, key) => {
    if (!error) keys.set(question, Buffer.from(key));
    done(error, key);
  });
}
