about: The signs that mean the same in most tables; an inferred profile starts from them
# It has no signs, so it is never tried by itself.
detect: by_signs
extends: results

# The first letters of White and Black. Inference takes a pair only if opponents have opposite letters.
colours:
  - {white: w, black: b}
  - {white: w, black: s}
  - {white: w, black: z}
  - {white: b, black: n}
  - {white: b, black: p}
  - {white: b, black: c}
  - {white: v, black: s}
  - {white: h, black: s}
  - {white: v, black: m}
  - {white: б, black: ч}

# A Swiss crosstable's cells for a round without an opponent. Inference adds the forms of its games.
crosstable:
  cells:
    bye: bye
    spielfrei: bye
    vrij: bye
    h: half_point_bye
    hpb: half_point_bye
    pab: allocated_bye
    fpb: full_point_bye
    zpb: zero_point_bye

# One player's result in one game, in a grid, beside an opponent's number or in a column of its own.
grid:
  diagonal: ["*", "**", "***", x, xx, xxx, xxxx, "×", "#", "##", "\\", "■", "•", "♚", "♔"]
  cells:
    "1": win
    "½": draw
    "=": draw
    "0": loss
    w: win
    d: draw
    l: loss
    r: draw
    remis: draw
    remise: draw
    win: win
    won: win
    winner: win
    draw: draw
    drawn: draw
    drew: draw
    loss: loss
    lost: loss
    loser: loss
    "+": forfeit_win
    "-": forfeit_loss
    1f: forfeit_win
    0f: forfeit_loss
    1ff: forfeit_win
    0ff: forfeit_loss
    1k: forfeit_win
    0k: forfeit_loss
    1r: forfeit_win
    0r: forfeit_loss
    "+f": forfeit_win
    "-f": forfeit_loss

pairings:
  versus: ["-", ":", v, v., vs, vs., Vs, Vs., VS, versus, x, gegen, tegen, contre, contra, mot]
  results:
    "½½": [draw, draw]
    beat: [win, loss]
    defeated: [win, loss]
    lost to: [loss, win]
    drew: [draw, draw]
    drawn: [draw, draw]
    White win: [win, loss]
    White won: [win, loss]
    white_win: [win, loss]
    white_wins: [win, loss]
    white_won: [win, loss]
    Black win: [loss, win]
    Black won: [loss, win]
    black_win: [loss, win]
    black_wins: [loss, win]
    black_won: [loss, win]
    drew with: [draw, draw]
    "X - X": [draw, draw]
    "1K - 0K": [forfeit_win, forfeit_loss]
    "0K - 1K": [forfeit_loss, forfeit_win]
    "1R - 0R": [forfeit_win, forfeit_loss]
    "0R - 1R": [forfeit_loss, forfeit_win]
    "1FF - 0FF": [forfeit_win, forfeit_loss]
    "0FF - 1FF": [forfeit_loss, forfeit_win]
