/** A public key made for these tests, with the fingerprint that `ssh-keygen -l` gives for it. */
export const KEY = 'AAAAC3NzaC1lZDI1NTE5AAAAIJBFQq59/GpVe9aOXbWqrqqjwTatR5Y9Ncj4wgGApe9e';
export const FINGERPRINT = 'SHA256:gNNaegNSs/ehXYwpcOTbijfDr5kJxnKQV0EaLyIzI5Q';

/** A key's line with these fields, which are text or a count of bytes. Nobody holds its private half. */
export function madeUpKey(type, ...fields) {
  const parts = [type, ...fields].flatMap((field) => {
    const bytes = typeof field === 'number' ? Buffer.alloc(field, 0xc1) : Buffer.from(field);
    return [Buffer.of(0, 0, bytes.length >> 8, bytes.length & 255), bytes];
  });
  return `${type} ${Buffer.concat(parts).toString('base64')}`;
}
