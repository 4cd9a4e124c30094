# Glicko-2, with one rating period for each of the list's. See elo.yaml for the form of this file.
- from: 1900-01-01
  floor: 100                   # no rating falls below it
  start: 1500
  deviation: 350               # a newcomer's, and the most to which it grows without games
  volatility: 0.06
  tau: 0.5                     # limits how fast the volatility changes
  provisional_deviation: 110   # a rating is marked as provisional above it
