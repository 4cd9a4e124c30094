about: The standings of US Chess's rating site, as JSON
detect: never

columns: {national_rating: [rating]}
id_issuer: USA
colours: {white: White, black: Black}

# A cell is a round's outcome, followed by the opponent's ordinal and the colour where there are any.
crosstable:
  cells:
    "Win {opponent} {colour}": win
    "Draw {opponent} {colour}": draw
    "Loss {opponent} {colour}": loss
    "Win {opponent}": win
    "Draw {opponent}": draw
    "Loss {opponent}": loss
    "WinForfeit {opponent} {colour}": forfeit_win
    "DrawForfeit {opponent} {colour}": forfeit_draw
    "Forfeit {opponent} {colour}": forfeit_loss
    "WinForfeit {opponent}": forfeit_win
    "DrawForfeit {opponent}": forfeit_draw
    "Forfeit {opponent}": forfeit_loss
    WinForfeit: forfeit_win
    DrawForfeit: forfeit_draw
    Forfeit: forfeit_loss
    ByeFull: full_point_bye
    ByeHalf: half_point_bye
    Unpaired: not_paired
