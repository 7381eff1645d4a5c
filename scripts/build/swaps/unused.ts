function leftOut(): never {
  throw new Error("conf's schema and migrations options are left out of the build: see scripts/build/swaps.ts.");
}

export const Ajv2020 = leftOut;

export default new Proxy({}, {get: leftOut});
