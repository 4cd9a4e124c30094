about: Swiss-Chess's own file, .SWT
detect: never

dates: day_month_year
captions: ["System: {any}"]
round_robin: ["System: Round robin"]
teams: ["System: Teams"]

# What the file says of White, and what it says of Black. A game of which the two say anything else is held.
pairings:
  results:
    "1 : 0": [win, loss]
    "½ : ½": [draw, draw]
    "0 : 1": [loss, win]
    "1 forfeit : 0 forfeit": [forfeit_win, forfeit_loss]
    "0 forfeit : 1 forfeit": [forfeit_loss, forfeit_win]
    "0 forfeit : 0 forfeit": [forfeit_loss, forfeit_loss]
    "½ forfeit : ½ forfeit": [forfeit_draw, forfeit_draw]
    "none : none": [pending, pending]
    "adjourned : adjourned": [pending, pending]
