about: Swiss Perfect's text and HTML crosstables
signs: [Swiss Perfect, swissperfect]

columns:
  fide_id: [Intl Id]
  national_rating: [Loc]
  other: [Loc Id]  # A national id, of a federation that the file does not name.

# W, D and L are played games; +, = and - are not.
crosstable:
  cells:
    "{opponent}:W": win
    "{opponent}:D": draw
    "{opponent}:L": loss
    "{opponent}:+": forfeit_win
    "{opponent}:=": forfeit_draw
    "{opponent}:-": forfeit_loss
    "{opponent}:": pending
    "0:W": unplayed_win
    "0:+": unplayed_win
    ":W": unplayed_win
    ":+": unplayed_win
    "0:D": half_point_bye
    "0:=": half_point_bye
    ":D": half_point_bye
    ":=": half_point_bye
    "0:L": not_paired
    "0:-": not_paired
    ":L": not_paired
    ":-": not_paired
    "0:": not_paired
    ":": not_paired

grid:
  diagonal: [".", "*"]
  cells: {W: win, D: draw, L: loss, "+": forfeit_win, "-": forfeit_loss}
