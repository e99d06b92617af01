# Turns an English string into its pseudo-translation: "Score %s" into "[Šççööŕŕé %s]".
#
# Every letter is accented, so that a string which bypasses gettext stands out. Letters are doubled
# until there are 40% more, and the brackets, which show where text is cut off, add two: much for a
# short string, as in real languages.

BEGIN {
  GROWTH = 0.4
  LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
  split("á ƀ ç ð é ƒ ĝ ĥ í ĵ ķ ĺ ṁ ñ ö þ ɋ ŕ š ţ ü ṽ ŵ ẋ ý ž " \
        "Å Ɓ Ç Đ É Ƒ Ĝ Ĥ Í Ĵ Ķ Ł Ṁ Ñ Ö Þ Ɋ Ŕ Š Ţ Ü Ṽ Ŵ Ẋ Ý Ž", ACCENTED, " ")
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
