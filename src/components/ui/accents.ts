/** The accented forms of each letter, commonest first. Vietnamese letters take two steps. */
const FORMS: Record<string, string> = {
  a: 'áàâäãåæąāăảạ',
  c: 'çćč',
  d: 'đďð',
  e: 'éèêëěęēėẽẻẹ',
  g: 'ğģ',
  i: 'íìîïīıĩỉị',
  k: 'ķ',
  l: 'łľļ',
  n: 'ñńňņ',
  o: 'óòôöõøœőōơỏọ',
  r: 'ř',
  s: 'šśşșß',
  t: 'ťțþ',
  u: 'úùûüůűūųưũủụ',
  w: 'ŵ',
  y: 'ýÿŷỳỹ',
  z: 'žźż',
  â: 'ấầẩẫậ',
  ă: 'ắằẳẵặ',
  ê: 'ếềểễệ',
  ô: 'ốồổỗộ',
  ơ: 'ớờởỡợ',
  ư: 'ứừửữự',
};

/** As many as fit across a kiosk. */
const MOST_KEYS = 12;

/** A key of the keyboard's top row, and whether it takes the place of the letter before it. */
export interface AccentKey {
  letter: string;
  replaces: boolean;
}

/**
 * The accent keys to offer after a letter. A language's `own` accented letters come first, and can
 * be typed outright, unless they are what the letter before can become.
 */
export function accentKeysAfter(
  before: string,
  own: readonly string[],
  capital: boolean,
): AccentKey[] {
  const forms = accentsFor(before).map((letter) => ({ letter, replaces: true }));
  const isOwn = ({ letter }: AccentKey): boolean => own.includes(letter.toLowerCase());
  if (forms.some(isOwn)) return [...forms.filter(isOwn), ...forms.filter((key) => !isOwn(key))];
  const outright = own.map((letter) => ({
    letter: capital ? letter.toUpperCase() : letter,
    replaces: false,
  }));
  return [...outright.slice(0, MOST_KEYS - forms.length), ...forms];
}

/** The accented letters that can take this one's place, in its case. */
function accentsFor(letter: string): string[] {
  const lower = letter.toLowerCase();
  const forms = [...(FORMS[lower] ?? '')];
  if (letter === lower) return forms;
  // The dotless i is a plain I in capitals, where it is the dot that needs a key.
  const capitals = forms.map((form) => (form === 'ı' ? 'İ' : form.toUpperCase()));
  return capitals.filter((capital) => capital.length === 1);
}
