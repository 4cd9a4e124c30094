about: Standings in US Chess's codes, as SwissSys and WinTD print them
signs: [SwissSys, WinTD]

columns:
  total: [Tot]
  national_rating: [rating, Rtng, Rtg, Rate]
  national_id: [ID, USCF ID, Member ID]
id_issuer: USA
dates: month_day_year
colours: {white: W, black: B}

captions:
  - "SwissSys {any}. {event}: {section} ({any})"
  - "SwissSys {any}. {event}: {section}"
  - "SwissSys {any}. {event}"

# A forfeit usually names no opponent. N, R and S are rated results that need not mirror the opponent's.
# WinTD writes A for an adjourned game, and N alone for a bye without a point.
crosstable:
  cells:
    "W{opponent}": win
    "D{opponent}": draw
    "L{opponent}": loss
    "W{opponent}{colour}": win
    "D{opponent}{colour}": draw
    "L{opponent}{colour}": loss
    "N{opponent}": win
    "R{opponent}": draw
    "S{opponent}": loss
    "N{opponent}{colour}": win
    "R{opponent}{colour}": draw
    "S{opponent}{colour}": loss
    "X{opponent}": forfeit_win
    "Z{opponent}": forfeit_draw
    "F{opponent}": forfeit_loss
    "X{opponent}{colour}": forfeit_win
    "Z{opponent}{colour}": forfeit_draw
    "F{opponent}{colour}": forfeit_loss
    "A{opponent}": pending
    "X": forfeit_win
    "X0": forfeit_win
    "X---": forfeit_win
    "-X-": forfeit_win
    "Z": forfeit_draw
    "Z0": forfeit_draw
    "Z---": forfeit_draw
    "-Z-": forfeit_draw
    "F": forfeit_loss
    "F0": forfeit_loss
    "F---": forfeit_loss
    "-F-": forfeit_loss
    "B": full_point_bye
    "B0": full_point_bye
    "B---": full_point_bye
    "-B-": full_point_bye
    "H": half_point_bye
    "H0": half_point_bye
    "H---": half_point_bye
    "-H-": half_point_bye
    "N": zero_point_bye
    "-N-": zero_point_bye
    "U": not_paired
    "U0": not_paired
    "U---": not_paired
    "-U-": not_paired
    "0": not_paired
    "*": not_paired
    "---": not_paired

# In a round robin the columns may be opponents, and the cells may leave their numbers out.
grid:
  diagonal: ["*", "*0", "**"]
  cells: {W: win, D: draw, L: loss, X: forfeit_win, Z: forfeit_draw, F: forfeit_loss}
