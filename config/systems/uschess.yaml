# US Chess's system. See elo.yaml for the form of this file; here an event follows the values of its last day.
- from: 1900-01-01
  passes: 2               # the second pass rates against the first one's results
  bonus: 14
  special_games: 8        # up to so many earlier games, the special formula applies
  provisional_games: 25   # a rating is established with more
  most_effective_games: 50
  start_per_year: 50      # a newcomer starts from so much for each year of age,
  start: 1300             # but from no more than this, which is also for an unknown age
  floor: 100
  highest_activity_floor: 150
  floor_below_peak: 200   # an established player's floor, in whole hundreds, from the next value to the last
  lowest_peak_floor: 1200
  highest_peak_floor: 2100
  match_gap: 400          # a match is rated only between established players who are at most so far apart; 0 rates any
  match_change: 50        # and it moves a rating by so much at most; 0 sets no limit
  match_change_180_days: 100   # the same for all the matches of 180 days together,
  match_change_3_years: 200    # and for those of three years
  regular_from: 30        # the limits of a list's kind, as the minutes plus the seconds of the delay or increment
  quick_above: 10         # a quick game is what a list calls rapid; from 30 to 65 a game is both regular and quick
  quick_to: 65
  blitz_from: 5
- from: 2023-02-01
  bonus: 12
- from: 2025-01-01
  bonus: 10
