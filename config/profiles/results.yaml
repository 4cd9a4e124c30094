about: A plain list of results, one game a row, under White, Black and Result in any of the common languages

# The vocabulary has the usual spellings, such as 1-0, ½-½ and +/-. These are the ones that only a column can hold.
pairings:
  results:
    White wins: [win, loss]
    Black wins: [loss, win]
    "=": [draw, draw]
    تعادل: [draw, draw]
    tablas: [draw, draw]
    empate: [draw, draw]
    nulle: [draw, draw]
    remise: [draw, draw]
    ничья: [draw, draw]

colours: {white: w, black: b}
