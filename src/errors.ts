/** Bad input or usage. Its message is one line that names the file, the cause and the remedy, and quotes no value. */
export class InputError extends Error {
  override name = 'InputError'
}
