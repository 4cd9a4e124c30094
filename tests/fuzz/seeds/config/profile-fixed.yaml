about: a
extends: results
fixed_width: {columns: {number: 1-2, name: 4-8}, rounds_from: 10, round_width: 2}
crosstable: {two_lines: no, cells: {"1": unplayed_win}}
