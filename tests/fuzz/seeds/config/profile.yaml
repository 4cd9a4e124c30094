about: a
signs: [Grove]
detect: by_signs
columns: {number: [No.], name: [Name]}
captions: ["{event} Open|Cup", ["# Round {round}", "{date} {any}"]]
name_cells: ["{name} ({rating})"]
colours: {white: w, black: b}
dates: day_month_year
crosstable:
  cells: {"{opponent}{colour}1": win, "{opponent}{colour}0": loss, "+": [forfeit_win, draw]}
grid:
  cells: {"1": win, "0": loss}
pairings:
  results: {"=": [draw, draw]}
