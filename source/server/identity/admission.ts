/** Who may come in, as `--allow` decides. */
export interface Admission {
  readonly admitsGuests: boolean;
}
