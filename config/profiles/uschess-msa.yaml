about: The text crosstable of US Chess's member pages, with two lines a player
extends: uschess
signs: [USCF ID / Rtg]
detect: by_signs

columns:
  number: [Pair / Num]
  name: ["Player Name / USCF ID / Rtg (Pre->Post)"]
  total: [Total / Pts]
captions: ["US Chess MSA - Cross Table for {event} (Event {number})"]
name_cells:
  - "{name} / {national_id} / R|Q|B|OR|OQ|OB: {national_rating} {any}"
  - "{name} / {national_id} / {any}"

# The second line has the colour, so W and B mean one thing before the / and another after it.
crosstable:
  two_lines: yes
  cells:
    "W {opponent} / {colour}": win
    "D {opponent} / {colour}": draw
    "L {opponent} / {colour}": loss
    "N {opponent} / {colour}": win
    "R {opponent} / {colour}": draw
    "S {opponent} / {colour}": loss
    "X {opponent} / {colour}": forfeit_win
    "Z {opponent} / {colour}": forfeit_draw
    "F {opponent} / {colour}": forfeit_loss
    "X / {colour}": forfeit_win
    "F / {colour}": forfeit_loss

grid:
  cells: {"W / W": win, "W / B": win, "D / W": draw, "D / B": draw, "L / W": loss, "L / B": loss}
