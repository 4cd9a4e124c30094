about: "Swiss Master for Windows: grids"
signs: [Swiss Master for Windows]
detect: by_signs

captions:
  - "Cross table after round {any}"
  - "Ranking after round {any}"

grid:
  diagonal: [x]
  cells: {"1": win, "½": draw, "0": loss, "+": forfeit_win, "-": forfeit_loss}

# The ranking has each round's points, without the opponents.
partial_cells: ["1", "½", "0", "+", "-"]
