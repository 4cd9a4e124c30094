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
    # In English clubs, def marks who defaulted, and wo or w/o who was given the point.
    wo-def: [forfeit_win, forfeit_loss]
    w/o-def: [forfeit_win, forfeit_loss]
    1-def: [forfeit_win, forfeit_loss]
    def-wo: [forfeit_loss, forfeit_win]
    def-w/o: [forfeit_loss, forfeit_win]
    def-1: [forfeit_loss, forfeit_win]
    def-def: [forfeit_loss, forfeit_loss]
    def-0: [forfeit_loss, forfeit_loss]
    0-def: [forfeit_loss, forfeit_loss]
    tbc: [pending, pending]

colours: {white: w, black: b}
