# Manner and style, and words with a negative prefix. Model-written.
- id: ca.manner.honouring
  poles:
    - [homenatjar, condecorar, condecoració, guardonar]
    - [deshonrar, humiliar]
- id: ca.manner.mock
  poles:
    - [burlar, burlador, mofar, escarnir, ridiculitzar, ridiculització, burla, mofa, escarni]
    - [respectar, lloar, elogiar, admirar]
- id: ca.manner.flattering
  poles:
    - [afalagador, elogiós, elogiosament, laudatori, respectuós]
    - [ofensiu, ofensivament, insultant, despectiu, despectivament, pejoratiu, pejorativament, injuriós, humiliant]
- id: ca.manner.polite-behave
  poles:
    - [educació, cortesia]
    - [grolleria, descortesia]
- id: ca.manner.spontaneous
  poles:
    - [espontani, espontaneïtat, natural, naturalitat]
    - [forçat, artificiós, artificiositat, premeditat, premeditadament, afectat]
- id: ca.manner.spectacular
  poles:
    - [espectacular, espectacularment, espectacularitat, impressionant, sorprenent, impactant, extraordinari,
       extraordinàriament, imponent, majestuós, majestuosament, majestuositat, grandiós, grandiositat, vistós,
       vistosament, vistositat, sensacional]
    - [discret, normal, corrent, modest, anodí, insignificant, humil, senzill]
- id: ca.manner.surprising
  poles:
    - [sorprenent, inesperat, sorprenentment, inesperadament]
    - [previsible, previsibilitat, esperable, previsiblement]
- id: ca.manner.glorious
  poles:
    - [gloriós, gloriosament, heroic, heroicament, triomfal, triomfalment]
    - [vergonyós, vergonyosament, humiliant]
- id: ca.manner.harmonious
  poles:
    - [harmoniós, harmoniosament, melodiós, harmonia, melòdic]
    - [dissonant, estrident, discordant, dissonància]
- id: ca.manner.fluent
  poles:
    - [fluid, fluidament, fluïdesa]
    - [entretallat, congestionat]
- id: ca.manner.seasonal
  poles:
    - [estacional, estacionalment, estacionalitat]
    - [permanent]
- id: ca.manner.precocious
  poles:
    - [precocitat]
    - [retard]
- id: ca.manner.endemic
  poles:
    - [endèmic, autòcton]
    - [invasor, al·lòcton]
- id: ca.manner.extinct
  poles:
    - [extingit, extint]
    - [viu, existent]
- id: ca.manner.volcanic
  only_near: [volcà]
  poles:
    - [actiu]
    - [adormit, extingit]
- id: ca.manner.contagious
  poles:
    - [contagiós, encomanadís, transmissible, infecciós]
    - [intransmissible]
- id: ca.manner.invasive
  poles:
    - [invasiu]
    - [conservador]
- id: ca.manner.local-effect
  poles:
    - [local, localment, localitzat]
    - [generalitzat, sistèmic]
- id: ca.manner.overt
  poles:
    - [descarat, descaradament, flagrant, flagrantment, obert]
    - [dissimulat, dissimuladament, subtil, subtilment, subtilesa, subtilitat, encobert, encobertament, velat,
       veladament]
- id: ca.manner.subtle
  poles:
    - [subtil, subtilment, subtilitat, delicat, delicadament, matisat, subtilesa, finesa]
    - [barroer, barroerament, groller, barroeria, tosquedat]
- id: ca.manner.rigorous
  poles:
    - [rigorós, rigorositat, rigorosament, metòdic, exhaustiu, exhaustivament, exhaustivitat]
    - [superficial, descurat]
- id: ca.manner.loose-morals
  poles:
    - [purità]
    - [llibertí]
- id: ca.manner.ascetic
  poles:
    - [ascètic, ascetisme]
    - [hedonista, hedonisme]
- id: ca.manner.sober-style
  poles:
    - [sobri, sobrietat]
    - [recarregat, barroc, ampul·lós, ampul·lositat]
- id: ca.manner.thrift
  poles:
    - [frugalitat]
    - [golafreria, gola]
- id: ca.manner.optimal
  poles:
    - [optimitzar]
    - [malbaratar, malbaratador]
- id: ca.manner.centralist
  poles:
    - [centralista]
    - [federalista, federalisme, autonomista, autonomisme]
- id: ca.manner.globalise
  poles:
    - [globalitzar, globalitzador, globalització]
    - [localitzar, localització]
- id: ca.manner.urbanise
  poles:
    - [urbanitzat, edificat]
    - [verge]
- id: ca.manner.industrialise
  poles:
    - [industrialització, industrialitzar]
    - [desindustrialització]
- id: ca.manner.militarise
  poles:
    - [militaritzar, militarització]
    - [desmilitaritzar, desmilitarització]
- id: ca.manner.politicise
  poles:
    - [polititzar, politització, polititzat]
    - [despolititzar, apolític]
- id: ca.manner.mystify
  poles:
    - [mitificar, mitificació, idealitzar, idealització]
    - [desmitificar, desmitificació, desmitificador]
- id: ca.manner.dramatise
  poles:
    - [dramatitzar, dramatització]
    - [desdramatitzar]
- id: ca.manner.stigmatise
  poles:
    - [estigmatitzar, estigmatització, estigmatitzador]
    - [normalitzar, normalització, normalitzador, desestigmatitzar]
- id: ca.manner.criminalise
  poles:
    - [penalitzar, il·legalització]
    - [despenalització, legalització]
- id: ca.manner.escalate
  poles:
    - [escalada]
    - [desescalada, distensió]
- id: ca.manner.sensitise
  poles:
    - [sensibilitzar, sensibilització, sensibilitzador]
    - [insensibilitzar, dessensibilitzar, dessensibilització]
- id: ca.manner.inhibit
  poles:
    - [inhibir, inhibició, inhibidor, cohibir]
    - [desinhibir, desinhibició]
- id: ca.manner.intoxicate
  poles:
    - [intoxicar, intoxicador, enverinar, enverinament, enverinador, emmetzinar, emmetzinament]
    - [desintoxicar]
- id: ca.manner.wrap-mask
  poles:
    - [emmascarar, emmascarament, disfressar]
    - [desemmascarar]
- id: ca.manner.chain
  poles:
    - [encadenar, encadenament, emmanillar]
    - [deslligar]
- id: ca.manner.tangle
  poles:
    - [embullar, enredar]
    - [desembullar, desenredar]
- id: ca.manner.cap
  poles:
    - [tapat]
    - [destapat, descobert]
- id: ca.manner.equip
  poles:
    - [moblat]
    - [desmoblat]
- id: ca.manner.skim
  poles:
    - [amb cafeïna]
    - [descafeïnat]
- id: ca.manner.salt
  poles:
    - [salar]
    - [dessalar]
- id: ca.manner.magnetise
  poles:
    - [imantar, imantació, magnetitzar, magnetització]
    - [desmagnetitzar]
- id: ca.manner.typical
  poles:
    - [típic, típicament, característic, característicament, representatiu]
    - [atípic, atípicament]
- id: ca.manner.tonal
  poles:
    - [tonal]
    - [atonal, atonalitat]
- id: ca.manner.sexual-reproduction
  poles:
    - [sexual, sexualment]
    - [asexual, asexualment]
- id: ca.manner.aerobic
  poles:
    - [aeròbic, aerobi]
    - [anaeròbic, anaerobi]
- id: ca.manner.rhythmic
  poles:
    - [rítmic, rítmicament]
    - [arrítmic]
- id: ca.manner.critical
  poles:
    - [crític, críticament]
    - [acrític, acríticament]
- id: ca.manner.moral-sense
  poles:
    - [moral]
    - [amoral, amoralitat]
- id: ca.manner.timely
  poles:
    - [temporal]
    - [atemporal, atemporalitat, intemporal, intemporalitat]
- id: ca.manner.chromatic
  poles:
    - [acolorit, multicolor]
    - [incolor, monocrom]
- id: ca.manner.odorous
  poles:
    - [olorós]
    - [inodor]
- id: ca.manner.shaped
  poles:
    - [definit]
    - [amorf, informe]
- id: ca.manner.phonic
  poles:
    - [sonor, sonorament, sonoritat]
    - [sord, mut]
- id: ca.manner.hetero
  poles:
    - [homogeneïtat]
    - [heterogeneïtat]
- id: ca.manner.endo
  poles:
    - [endogàmia]
    - [exogàmia]
- id: ca.manner.macro
  poles:
    - [macroscòpic]
    - [microscòpic, microscòpicament]
- id: ca.manner.hyper
  poles:
    - [hiperactiu, hiperactivitat]
    - [hipoactiu]
- id: ca.manner.phile
  poles:
    - [filantrop, filantropia]
    - [misantrop, misantropia]
- id: ca.manner.utopia
  poles:
    - [utopia]
    - [distopia]
- id: ca.manner.euphoria
  poles:
    - [eufòria]
    - [disfòria]
- id: ca.manner.maximalist
  poles:
    - [maximalista, maximalisme]
    - [minimalista, minimalisme]
- id: ca.manner.inflationary
  poles:
    - [inflacionista]
    - [deflacionista]
- id: ca.manner.overuse
  poles:
    - [sobreexplotar, sobreexplotació]
    - [infrautilitzar, infrautilització]
