about: The English Chess Federation's results file
detect: never

id_issuer: ENG
dates: day_month_year
colours: {white: W, black: B}
captions: [Match results]
teams: [Match results]

# The score is from the first player's side, and d is the side that defaulted.
pairings:
  results:
    "10": [win, loss]
    "01": [loss, win]
    "55": [draw, draw]
    "1d": [forfeit_win, forfeit_loss]
    "d1": [forfeit_loss, forfeit_win]
    "dd": [forfeit_loss, forfeit_loss]
    "5d": [forfeit_draw, forfeit_loss]
    "d5": [forfeit_loss, forfeit_draw]
    "0d": [forfeit_loss, forfeit_loss]
    "d0": [forfeit_loss, forfeit_loss]
