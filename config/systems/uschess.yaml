# US Chess's system. See elo.yaml for the form of this file; here an event follows the values of its first day.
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
- from: 2023-02-01
  bonus: 12
- from: 2025-01-01
  bonus: 10
