# vocabulary
results:
  - {white: forfeit_win, black: forfeit_loss, spellings: ["1-0 uteblev"]}
colours: {white: [vit], black: [svart]}
reasons:
  - {ending: forfeit, cause: absent, phrases: [uteblev, LOSER uteblev], alone: [wo]}
closings: [{ending: time, winner: white, phrases: WINNER vann}]
negations: [inte]
names: {bye: [frirond]}
answers: {yes: ja}
variants: {chess960: [slump]}
national_ids: {SWE: SSF}
