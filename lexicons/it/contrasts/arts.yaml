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

- id: it.arts.style
  poles:
    - [classico, classicismo]
    - [romantico, romanticismo]
  only_near: [stile, poeta, poesia, letteratura, arte, movimento, musica]

- id: it.arts.register
  poles:
    - [aulico, dotto, letterario, colto, solenne, elevato]
    - [popolare, colloquiale, dialettale, gergale, volgare]

- id: it.arts.rhyme
  poles:
    - [rimato]
    - [sciolto]

- id: it.arts.fiction
  poles:
    - [narrativa, romanzesco]
    - [saggistica]

- id: it.arts.autograph
  poles:
    - [autografo, autentico]
    - [apocrifo]

- id: it.arts.solo
  poles:
    - [solista, assolo, monologo]
    - [corale, coro, dialogo]

- id: it.arts.vocal
  poles:
    - [vocale]
    - [strumentale]

- id: it.arts.relief
  poles:
    - [bassorilievo]
    - [altorilievo]

- id: it.arts.transcendent
  poles:
    - [trascendente, trascendenza]
    - [immanente, immanenza]

- id: it.arts.micro
  poles:
    - [microscopico, microcosmo, microeconomia]
    - [macroscopico, macrocosmo, macroeconomia]

- id: it.arts.reason
  poles:
    - [ragione, razionale, razionalità]
    - [istinto, istintivo, passione, sentimento, emotivo]

- id: it.arts.determinism
  poles:
    - [determinismo, necessità]
    - [caso, casualità]

- id: it.arts.prior
  poles:
    - [a priori]
    - [a posteriori]

- id: it.arts.exogenous
  poles:
    - [autotrofo]
    - [eterotrofo]

- id: it.arts.aerobic
  poles:
    - [aerobico, aerobio]
    - [anaerobico, anaerobio]

- id: it.arts.saturated
  poles:
    - [saturo]
    - [insaturo]

- id: it.arts.ion
  poles:
    - [catione, anodo]
    - [anione, catodo]

- id: it.arts.oxide
  poles:
    - [ossidazione, ossidante]
    - [riduzione, riducente]
  only_near: [chimico, reazione, ossigeno, elettrone]

- id: it.arts.water-loving
  poles:
    - [idrofilo]
    - [idrofobo, idrorepellente]

- id: it.arts.orbit
  poles:
    - [perielio, perigeo]
    - [afelio, apogeo]

- id: it.arts.zenith
  poles:
    - [zenit]
    - [nadir]

- id: it.arts.cosmos
  poles:
    - [geocentrico]
    - [eliocentrico]

- id: it.arts.fission
  poles:
    - [fissione]
    - [fusione]

- id: it.arts.transitive
  poles:
    - [transitivo]
    - [intransitivo]

- id: it.arts.nightfall
  poles:
    - [sera, notte, crepuscolo, imbrunire]
    - [mattina, mattino]

- id: it.arts.dominance
  poles:
    - [egemonia, predominio, supremazia, dominio]
    - [debolezza, sottomissione]

- id: it.arts.effortless
  poles:
    - [agevolmente, facilmente, comodamente, senza sforzo]
    - [a fatica, a stento, faticosamente]

- id: it.arts.detain
  poles:
    - [trattenere]
    - [congedare]

- id: it.arts.level-out
  poles:
    - [appianare, dirimere, comporre, risolvere]
    - [inasprire, acuire, complicare]

- id: it.arts.see-through
  poles:
    - [trasparente, invisibile, diafano]
    - [visibile]
