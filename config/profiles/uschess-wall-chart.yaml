about: SwissSys's wall charts, with the scores on each player's second line
signs: [SwissSys Wall Chart]
detect: by_signs

columns:
  name: [Name/Rtng, Name/Rtng/ID]
  total: [Tot]
name_cells:
  - "{name} / {national_rating} {national_id}"
  - "{name} / {national_rating}"
  - "{name} / unr {any}"
id_issuer: USA
colours: {white: W, black: B}

captions:
  - "SwissSys Wall Chart. {event}: {section}"
  - "SwissSys Wall Chart. {event}"

# The three marks are for a score that has risen by 1, by ½ and not at all.
crosstable:
  two_lines: yes
  cells:
    "{colour}{opponent} / {score}": [win, draw, loss]
    "{colour}{opponent} / X{score}": [forfeit_win, forfeit_draw, forfeit_loss]
    "{colour}{opponent} / Z{score}": [forfeit_win, forfeit_draw, forfeit_loss]
    "{colour}{opponent} / F{score}": [forfeit_win, forfeit_draw, forfeit_loss]
    "bye / {score}": [full_point_bye, half_point_bye, zero_point_bye]
    "half / {score}": [full_point_bye, half_point_bye, zero_point_bye]
    "--- / {score}": [unplayed_win, half_point_bye, not_paired]
