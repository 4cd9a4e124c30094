# The labels that may head the columns of a register and of a file of opening ratings, besides each column's own name.
# Case, accents and punctuation do not matter.
id: [member id, member, member no, member number, membership no, membership number, membership id, member code, "no", nr, number,
     id number, code, national id, mitgliedsnummer, lidnummer, licence, license]
name: [full name, player, player name, member name, naam, nom, nombre, nome]
surname: [last name, family name, nachname, achternaam, apellidos]
first_name: [given name, given names, forename, firstname, vorname, voornaam, prenom]
other_names: [other name, other spellings, aliases, alias, also known as, aka]
birth: [born, birth date, birthdate, date of birth, dob, birth year, year of birth, yob, birthday, b day, geburtsdatum]
sex: [gender]
club: [team, verein]
federation: [fed, country]
fide_id: [fide, fideid, fide no, fide number, fide code]
joined: [date joined, join date, member since, since]
rating: [rtg, elo, opening rating, start rating]
games: [gms, games played, rated games]
k: [k factor, kfactor]
deviation: [rd, rating deviation]
volatility: [sigma]
