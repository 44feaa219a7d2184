# Italian contrasts: roles and kin. Model-written; awaiting review by native speakers.

- id: it.roles.kin
  kind: scale
  poles:
    - [padre, papà, babbo, paterno]
    - [madre, mamma, materno, genitrice]
    - [figlio, figliolo, prole, filiale]
    - [fratello, fraterno]
    - [sorella]
    - [nonno]
    - [nipote]
    - [zio]
    - [cugino]
    - [suocero]
    - [genero]
    - [nuora]
    - [cognato]

- id: it.roles.spouse
  kind: converse
  poles:
    - [marito]
    - [moglie]

- id: it.roles.sex
  poles:
    - [uomo, maschio, maschile, virile, mascolino]
    - [donna, femmina, femminile, femmineo, muliebre]

- id: it.roles.marital
  kind: scale
  poles:
    - [sposato, coniugato, ammogliato, maritata]
    - [celibe, nubile, scapolo, single]
    - [divorziato, separato]
    - [vedovo]

- id: it.roles.marry
  poles:
    - [sposare, matrimonio, nozze, sposalizio]
    - [divorziare, divorzio, separazione]

- id: it.roles.doctor
  kind: converse
  poles:
    - [medico, dottore, curante]
    - [paziente, malato, degente]

- id: it.roles.victim
  kind: converse
  poles:
    - [vittima]
    - [carnefice, aggressore, colpevole, aguzzino, assassino, persecutore]

- id: it.roles.hunter
  kind: converse
  poles:
    - [predatore, cacciatore]
    - [preda]

- id: it.roles.master
  kind: converse
  poles:
    - [padrone, signore, sovrano]
    - [servo, servitore, schiavo, suddito, vassallo]

- id: it.roles.plaintiff
  kind: converse
  poles:
    - [querelante, denunciante, accusatore]
    - [querelato, imputato, accusato]

- id: it.roles.author
  kind: converse
  poles:
    - [autore, scrittore]
    - [lettore]

- id: it.roles.speaker
  kind: converse
  poles:
    - [oratore, parlante, relatore]
    - [ascoltatore, uditore]
