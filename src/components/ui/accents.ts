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

/** The accented letters that can take this one's place, in its case. */
export function accentsFor(letter: string): string[] {
  const lower = letter.toLowerCase();
  const forms = [...(FORMS[lower] ?? '')];
  if (letter === lower) return forms;
  // The dotless i is a plain I in capitals, where it is the dot that needs a key.
  const capitals = forms.map((form) => (form === 'ı' ? 'İ' : form.toUpperCase()));
  return capitals.filter((capital) => capital.length === 1);
}
