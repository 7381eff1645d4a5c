/** A public key made for these tests, with the fingerprint that `ssh-keygen -l` gives for it. */
export const KEY = 'AAAAC3NzaC1lZDI1NTE5AAAAIJBFQq59/GpVe9aOXbWqrqqjwTatR5Y9Ncj4wgGApe9e';
export const FINGERPRINT = 'SHA256:gNNaegNSs/ehXYwpcOTbijfDr5kJxnKQV0EaLyIzI5Q';
