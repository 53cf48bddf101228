/** The address of another page, with this page's `?lang=` if it has one. */
export function withLanguage(address: string): string {
  const language = new URLSearchParams(location.search).get('lang');
  if (!language) return address;
  const query = `${/^[^#]*\?/.test(address) ? '&' : '?'}lang=${encodeURIComponent(language)}`;
  return address.replace(/#|$/, (hash) => query + hash);
}
