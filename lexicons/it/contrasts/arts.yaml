# Italian contrasts: letters, the arts and the sciences. Model-written; awaiting review by native speakers.

- id: it.arts.prose
  poles:
    - [prosa, prosastico]
    - [poesia, verso]

- id: it.arts.poetic
  poles:
    - [poetico, lirico]
    - [prosaico]

- id: it.arts.grammar-number
  poles:
    - [singolare]
    - [plurale]

- id: it.arts.synonym
  poles:
    - [sinonimo]
    - [contrario, antonimo]

- id: it.arts.letter
  poles:
    - [maiuscolo]
    - [minuscolo]

- id: it.arts.sound
  poles:
    - [vocale]
    - [consonante]

- id: it.arts.affix
  poles:
    - [prefisso]
    - [suffisso]

- id: it.arts.stress
  poles:
    - [tonico, accentato]
    - [atono]

- id: it.arts.preface
  poles:
    - [prefazione, prologo, introduzione, preambolo, proemio, premessa, preludio]
    - [epilogo, postfazione, conclusione]

- id: it.arts.published
  poles:
    - [edito, pubblicato]
    - [inedito]

- id: it.arts.role
  poles:
    - [protagonista]
    - [comparsa, antagonista]

- id: it.arts.figurative
  poles:
    - [figurativo]
    - [astratto]

- id: it.arts.organic
  poles:
    - [organico]
    - [inorganico]

- id: it.arts.acid
  poles:
    - [acido]
    - [basico, alcalino]

- id: it.arts.dominant
  poles:
    - [dominante]
    - [recessivo]

- id: it.arts.centripetal
  poles:
    - [centripeto]
    - [centrifugo]

- id: it.arts.induction
  poles:
    - [induttivo, induzione]
    - [deduttivo, deduzione]

- id: it.arts.quality-quantity
  poles:
    - [qualitativo, qualità]
    - [quantitativo, quantità]

- id: it.arts.analogue
  poles:
    - [analogico, cartaceo]
    - [digitale, elettronico, telematico]

- id: it.arts.online
  poles:
    - [online, in linea]
    - [offline]

- id: it.arts.fraction-term
  poles:
    - [numeratore]
    - [denominatore]

- id: it.arts.latitude
  poles:
    - [latitudine]
    - [longitudine]

- id: it.arts.solstice
  poles:
    - [solstizio]
    - [equinozio]

- id: it.arts.evaporate
  poles:
    - [evaporare, evaporazione, vaporizzare]
    - [condensare, condensazione]

- id: it.arts.encode
  poles:
    - [codificare, cifrare, criptare]
    - [decodificare, decifrare, decriptare]

- id: it.arts.conductor
  poles:
    - [conduttore, conduttivo]
    - [isolante]

- id: it.arts.renewable
  poles:
    - [rinnovabile]
    - [fossile, esauribile]

- id: it.arts.vertebrate
  poles:
    - [vertebrato]
    - [invertebrato]

- id: it.arts.permeable
  poles:
    - [permeabile, poroso]
    - [impermeabile, stagno]

- id: it.arts.soluble
  poles:
    - [solubile]
    - [insolubile]
