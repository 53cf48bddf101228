declare module 'virtual:words-dictionary' {
  /** The address of the packed dictionary, which `scripts/words/dictionary.js` builds. */
  const address: string;
  export default address;
}
