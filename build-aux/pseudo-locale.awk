# Turns an English string into its pseudo-translation: "Score %s" into "[Šççööŕŕé %s]".
#
# Every letter is accented, so that a string which bypasses gettext stands out. Letters are doubled
# until there are 40% more, and the brackets, which show where text is cut off, add two: much for a
# short string, as in real languages.

BEGIN {
  GROWTH = 0.4
  LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
  # All are in Cantarell. Borrowed from another font, they would make lines of uneven height.
  split("á ь ç đ é ғ ĝ ĥ í ĵ ķ ĺ ṃ ñ ö þ ԛ ŕ š ţ ü ѵ ŵ ҳ ý ž " \
        "Å Б Ç Đ É Ғ Ĝ Ĥ Í Ĵ Ķ Ł Ṃ Ñ Ö Þ Ǫ Ŕ Š Ţ Ü Ѵ Ŵ Ҳ Ý Ž", ACCENTED, " ")
  # A placeholder of printf or strftime, a tag or an entity.
  KEPT = "^(%[-#$.0-9]*[EOlz]*[%A-Za-z]|<[^>]*>|&[a-z]+;)"
}

{
  result = ""
  owed = 0.5
  has_letters = 0

  for (rest = $0; rest != ""; rest = substr(rest, taken + 1)) {
    taken = match(rest, KEPT) ? RLENGTH : 1
    piece = substr(rest, 1, taken)
    letter = taken == 1 ? index(LETTERS, piece) : 0
    if (letter > 0 || piece == " ")
      owed += GROWTH
    if (letter > 0) {
      has_letters = 1
      for (piece = ACCENTED[letter]; owed >= 1; owed--)
        result = result piece
    }
    result = result piece
  }

  print has_letters ? "[" result "]" : result
}
